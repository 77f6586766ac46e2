#include "study/study.h"

#include <format>

#include "base/error.h"
#include "cli/commands.h"
#include "cli/network_options.h"
#include "cli/shared_options.h"
#include "cli/study_plans.h"
#include "cli/terminal.h"
#include "cli/training_files.h"
#include "eval/headlines.h"
#include "io/training_steps.h"
#include "model/envelope.h"
#include "model/exclusion.h"

namespace pandect::cli {
namespace {

using study::Json;

struct StudyRequest {
    TrainingFiles files;
    std::vector<std::string> test;
    StudyChoices choices;
    std::optional<std::uint32_t> folds;
    std::optional<std::uint32_t> few;
    std::vector<std::uint32_t> ranks{1, 3, 5};
    std::string page = PANDECT_REPORT;
    Card card;
    std::string shared_flags;  ///< Those that every run depends on.
    NetworkTrainer trainer;
    unsigned threads = 1;
};

study::StudyData read_data(StudyRequest& request, const Warn& warn_and_keep) {
    constexpr std::uint32_t usual_folds = 5;
    TrainingFiles& files = request.files;
    const Seed seed = request.choices.training.settings.seed;
    LabelledTexts training = read_labelled(files.data, files.corpus, request.card.data);
    // A publisher's folder or archive brings its own parts.
    const auto read_part = [&](std::vector<std::string>& paths, Split split) {
        if (paths.empty()) {
            std::ranges::copy_if(files.data, std::back_inserter(paths),
                                 [&](const std::string& path) { return has_split(path, split); });
        }
        return read_held_out(paths, files.corpus, split, training);
    };
    LabelledTexts dev = read_part(files.dev, Split::dev);
    LabelledTexts test = read_part(request.test, Split::test);
    const Taxonomy scheme = read_scheme(files, training, {&dev, &test});
    const std::string place = join(files.data, ", ");
    const ExcludedWords& excluded = request.choices.training.features.vocabulary.excluded;
    const Workers workers = workers_with_progress(request.threads);
    std::vector<std::string> warnings = exclude_from_card(request.card, excluded, training, workers);
    std::ranges::copy(separate_copies(training, dev, workers), std::back_inserter(warnings));
    if (request.test.empty()) {
        test = at_place(place, [&] { return study::set_aside_test(training, build_labels(training, {}, warn), seed); });
        for (std::size_t file = 0; file < files.data.size(); ++file)
            request.card.data[file].documents = static_cast<Id>(training.source_sizes[file]);
    }
    LabelTable labels = labels_of(files, training, scheme);
    at_place(place, [&] { check_corpus(training, labels, excluded); });
    std::ranges::for_each(warnings, warn_and_keep);
    warn_of_look_alike_labels(labels, warn_and_keep);
    const std::size_t folds = request.folds.value_or(dev.texts.empty() ? usual_folds : 0);
    return at_place(place, [&] {
        return study::StudyData(std::move(training), std::move(dev), std::move(test), std::move(labels), excluded,
                                folds, seed, workers, warn_and_keep);
    });
}

std::string leaderboard(const Json& runs, Task task) {
    const Cells shown = task == Task::single_label ? Cells{"accuracy", "macro_f1"} : Cells{"micro_f1", "rp@5"};
    std::vector<Cells> rows{{"method", "features", shown[0], shown[1], "validation", "training", "size"}};
    const bool has_copies = runs[0].contains("without_copies");
    if (has_copies) rows[0].push_back(shown[0] + " without copies");
    const auto figure = [&](Id run, const std::string& name) { return runs[run]["metrics"][name].get<double>(); };
    Ids order = first_ids(runs.size());
    std::ranges::stable_sort(order, std::greater{}, [&](Id run) { return figure(run, shown[0]); });
    for (const Id at : order) {
        const Json& run = runs[at];
        rows.push_back({run["method"], run["features"], fixed(figure(at, shown[0]), 2), fixed(figure(at, shown[1]), 2),
                        fixed(run["validation"]["mean"], 2), fixed(run["training_seconds"], 2) + " s",
                        file_size_text(run["model_bytes"])});
        if (!has_copies) continue;
        const Json& on_new = run["without_copies"][shown[0]];
        rows.back().push_back(on_new.is_null() ? "-" : fixed(on_new, 2));
    }
    return aligned(rows);
}

Figure winners_figure(const Json& study, Task task) {
    const std::string name = task == Task::single_label ? "accuracy" : "micro_f1";
    const Json& run = study["runs"][study["winner"].get<std::size_t>()];
    const Json& interval = run["intervals"][name];
    return {"the winner's test " + name, run["metrics"][name],
            Context{interval[0], interval[1], study["corpus"]["baselines"][name]}};
}

void run_study(StudyRequest& request) {
    if (request.files.out.empty()) throw CLI::ValidationError("--out needs a folder's name");
    std::string page = study::read_report_page(request.page);
    std::vector<std::string> warnings;
    const Warn warn_and_keep = [&](const std::string& warning) {
        warn(warning);
        warnings.push_back(request.choices.training.features.vocabulary.excluded.redacted(warning));
    };
    request.choices.words.apply(request.choices.training.features);
    const study::StudyData data = read_data(request, warn_and_keep);
    std::vector<study::RunPlan> plans = request.choices.plan(data);
    report(choose_task(data.training_labels, data.labels).second);

    // The report's intervals and the leaderboard need the figures at 5.
    request.ranks.push_back(5);
    sort_unique(request.ranks);
    const Card& card = request.card;
    const MetricOptions metrics{request.ranks, request.few.value_or(data.task == Task::chain ? 10 : 50), true};
    const Json key{PANDECT_VERSION,    format_version,
                   data.fingerprint(), request.shared_flags,
                   card.title,         card.notes,
                   card.credit,        request.choices.training.features.vocabulary.excluded.list()};
    const study::StudyFolder folder(request.files.out, study::dump(key));
    const study::Bench bench{data,
                             folder,
                             metrics,
                             card,
                             request.choices.training.settings.seed,
                             workers_with_progress(request.threads),
                             report,
                             request.trainer};
    Json study = study::conduct(std::move(plans), bench, warn);

    if (const std::size_t overlap = study["corpus"]["overlap"]; overlap > 0) {
        warn(counted(overlap, "test document") + " found to be a copy or a draft of a training or dev document; " +
             "the last column leaves them out");
    }
    std::vector<std::string> names(card.data.size());
    std::ranges::transform(card.data, names.begin(), &DataSource::name);
    study["corpus"]["split"] = request.test.empty();
    study.update({{"title", card.title.empty() ? join(names, ", ") : card.title},
                  {"command", card.command},
                  {"task", task_name(data.task)},
                  {"threads", request.threads},
                  {"folds", data.folds.size()},
                  {"few", metrics.few},
                  {"ranks", metrics.ranks},
                  {"warnings", warnings}});
    study::write_results(study, std::move(page), folder);

    print_result(leaderboard(study["runs"], data.task));
    report(describe(winners_figure(study, data.task)));
    const std::filesystem::path out = request.files.out;
    const std::string winner = study["runs"][study["winner"].get<std::size_t>()]["model"];
    report(
        std::format("wrote {}; the best on validation is {}", (out / "report.html").string(), (out / winner).string()));
}

}  // namespace

void add_study(CLI::App& app) {
    const auto request = std::make_shared<StudyRequest>();
    CLI::App& command = *app.add_subcommand("study", "Compare methods on a corpus, and write a report");
    add_training_files(command, request->files, "folds of --data");
    command.get_option("--out")->description("The folder to write, or an interrupted study's")->type_name("FOLDER");
    command.add_option("--test", request->test, "Documents to report on [a stratified fifth of --data]")
        ->type_name("FILE");
    command
        .add_option("--folds", request->folds, "Validate settings on this many folds [5, or on --dev if it is given]")
        ->check(whole_number(2, 100));
    command.add_option("--k", request->ranks, "The ranks for the figures at k, besides 5 [1,3]")
        ->delimiter(',')
        ->check(whole_number(1));
    command.add_option("--few", request->few, "The most training documents of a few-shot label [chains: 10; else 50]")
        ->check(whole_number(0));
    command.add_option("--page", request->page, "The built report [build/report/report.html in the checkout]")
        ->type_name("FILE");
    add_threads_option(command, request->threads);
    request->choices.add_options(command);
    add_network_options(command, request->trainer);
    add_corpus_options(command, request->files.corpus);
    add_card_options(command, request->card);
    set_example(command, "pandect study --data acts.csv --out study");
    command.callback([request, &command] {
        request->card.command = recorded_command(command, {"--page", "--python"});
        request->choices.network = network_settings(command);
        std::set<std::string> of_single_runs = network_flags(command);
        of_single_runs.insert({"--page", "--methods", "--features", "--search", "--trials"});
        request->shared_flags = recorded_command(command, of_single_runs);
        run_study(*request);
    });
}

}  // namespace pandect::cli
