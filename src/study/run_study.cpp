#include <format>

#include "api/methods.h"
#include "eval/headlines.h"
#include "files/resources.h"
#include "model/envelope.h"
#include "study/plans.h"
#include "study/study.h"

namespace pandect::api {
namespace {

std::vector<Cells> leaderboard(const Json& runs, Task task) {
    const Cells shown = task == Task::single_label ? Cells{"accuracy", "macro_f1"} : Cells{"micro_f1", "rp@5"};
    std::vector<Cells> rows{{"method", "features", shown[0], shown[1], "validation", "training", "size"}};
    const bool has_copies = runs[0].contains("without_copies");
    if (has_copies) rows[0].push_back(shown[0] + " without copies");
    const auto text = [](const Json& figure) {
        return figure.is_null() ? "-" : std::format("{:.2f}", figure.get<double>());
    };
    Ids order = first_ids(runs.size());
    std::ranges::stable_sort(order, std::greater{},
                             [&](Id run) { return runs[run]["metrics"][shown[0]].get<double>(); });
    for (const Id at : order) {
        const Json& run = runs[at];
        rows.push_back({run["method"], run["features"], text(run["metrics"][shown[0]]), text(run["metrics"][shown[1]]),
                        text(run["validation"]["mean"]), text(run["training_seconds"]) + " s",
                        file_size_text(run["model_bytes"])});
        if (has_copies) rows.back().push_back(text(run["without_copies"][shown[0]]));
    }
    return rows;
}

std::vector<std::string> remarks_on(const Json& results, Task task, const std::filesystem::path& out) {
    const std::string name = task == Task::single_label ? "accuracy" : "micro_f1";
    const Json& run = results["runs"][results["winner"].get<std::size_t>()];
    const Json& interval = run["intervals"][name];
    return {describe({"the winner's test " + name, run["metrics"][name],
                      Context{interval[0], interval[1], results["corpus"]["baselines"][name]}}),
            std::format("wrote {}; the best on validation is {}", (out / "report.html").string(),
                        (out / run["model"].get<std::string>()).string())};
}

/// What every step depends on. Options that only networks have are in their own steps' keys.
std::string key_of(const StudyRequest& request, const study::StudyData& data, const MetricOptions& metrics) {
    Settings shared;
    for (const MethodInfo& method : methods()) {
        if (!method.is_network) shared.merge(settings_for(method, request.settings));
    }
    Json key{PANDECT_VERSION, format_version,  data.fingerprint(), shared,           metrics.ranks,
             metrics.few,     data.card.title, data.card.notes,    data.card.credit, data.excluded.list()};
    key.push_back(data.card.scheme_id);
    for (const DataSource& source : data.card.data) key.push_back(source.name);
    return dump(key);
}

}  // namespace

StudyResult run_study(const StudyRequest& request, const Caller& caller) {
    constexpr std::uint32_t usual_folds = 5;
    if (request.out.empty()) throw Misuse(option_name("out") + " needs a folder's name");
    check_settings(request.settings);
    const Seed seed = MethodOptions(request.settings).seed;
    std::string page = study::read_report_page(request.page.empty() ? resource("report.html").string() : request.page);

    Examples examples = request.files.read(caller, true);
    std::vector<std::string> warnings;
    Caller for_report = caller;
    for_report.warn = [&, excluded = examples.excluded](const std::string& warning) {
        caller.warn(warning);
        warnings.push_back(excluded.redacted(caller.worded(warning)));
    };
    const bool splits_corpus = examples.test.size() == 0;
    examples.prepare(for_report, [&] {
        if (splits_corpus) study::set_aside_test(examples, seed);
    });
    const std::size_t folds = request.folds.value_or(examples.dev.size() == 0 ? usual_folds : 0);
    const study::StudyData data = at_place(
        std::string(examples.name), [&] { return study::StudyData(std::move(examples), folds, seed, for_report); });
    std::vector<study::RunPlan> plans = study::plan_runs(request, data, seed);
    caller.note(choose_task(data.training_labels, *data.labels).second);

    MetricOptions metrics{request.ranks, request.few.value_or(data.task == Task::chain ? 10 : 50), true};
    // The report's intervals and the leaderboard need the figures at 5.
    metrics.ranks.push_back(5);
    sort_unique(metrics.ranks);
    const study::StudyFolder folder(request.out, key_of(request, data, metrics));
    Json results =
        study::conduct(std::move(plans), {data, folder, metrics, seed, caller, NetworkTrainer(request.python)});

    if (const std::size_t overlap = results["corpus"]["overlap"]; overlap > 0) {
        caller.warn(counted(overlap, "test document") +
                    " found to be a copy or a draft of a training or dev document; " +
                    "the last column leaves them out");
    }
    std::vector<std::string> names(data.card.data.size());
    std::ranges::transform(data.card.data, names.begin(), &DataSource::name);
    results["corpus"]["split"] = splits_corpus;
    results.update({{"title", data.card.title.empty() ? join(names, ", ") : data.card.title},
                    {"command", data.card.command},
                    {"task", task_name(data.task)},
                    {"threads", caller.workers.threads},
                    {"folds", data.folds.size()},
                    {"few", metrics.few},
                    {"ranks", metrics.ranks},
                    {"warnings", warnings}});
    study::write_results(results, std::move(page), folder);
    return {leaderboard(results["runs"], data.task), remarks_on(results, data.task, request.out)};
}

}  // namespace pandect::api
