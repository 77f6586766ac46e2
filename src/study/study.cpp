#include "study/study.h"

#include "base/error.h"
#include "base/input_limits.h"
#include "eval/significance.h"
#include "files/file_input.h"
#include "files/study_files.h"
#include "study/corpus_figures.h"
#include "study/network_run.h"
#include "study/run.h"
#include "study/validation.h"

namespace pandect::study {
namespace {

constexpr std::string_view no_data = "null";

/// Drops the candidates that do not suit the corpus, and throws if that is all of them.
void keep_suitable(RunPlan& plan, const Bench& bench) {
    const StudyData& data = bench.data;
    std::string cause;
    std::erase_if(plan.candidates, [&](const Candidate& candidate) {
        cause = failure_of(bench.caller, [&] { check_suitability(data.training, *data.labels, candidate.options); });
        return !cause.empty();
    });
    if (plan.candidates.empty()) throw Error(cause);
}

Json compare_pairs(const Json& runs) {
    Json pairs = Json::array();
    for (std::size_t first = 0; first < runs.size(); ++first) {
        for (std::size_t second = first + 1; second < runs.size(); ++second) {
            const auto& first_right = runs[first]["right"].get_ref<const std::string&>();
            const auto& second_right = runs[second]["right"].get_ref<const std::string&>();
            std::size_t only_first = 0;
            std::size_t only_second = 0;
            for (std::size_t row = 0; row < first_right.size(); ++row) {
                if (first_right[row] != second_right.at(row)) ++(first_right[row] == '1' ? only_first : only_second);
            }
            const McNemar test = mcnemar(only_first, only_second);
            pairs.push_back({{"first", first},
                             {"second", second},
                             {"only_first_right", only_first},
                             {"only_second_right", only_second},
                             {"chi_squared", test.chi_squared},
                             {"chi_squared_p", test.chi_squared_p},
                             {"exact_p", test.exact_p}});
        }
    }
    return pairs;
}

}  // namespace

Json conduct(std::vector<RunPlan> plans, const Bench& bench) {
    for (const RunPlan& plan : plans) bench.folder.check_model(plan.model_place());
    Json failures = Json::array();
    const auto fails = [&](const RunPlan& plan, const std::function<void()>& step) {
        const std::string cause = failure_of(bench.caller, step);
        if (cause.empty()) return false;
        bench.caller.warn(plan.method + " on " + plan.features + " is left out: " + cause);
        failures.push_back({{"method", plan.method}, {"features", plan.features}, {"cause", cause}});
        return true;
    };
    std::vector<RunPlan> suitable;
    for (RunPlan& plan : plans) {
        if (!fails(plan, [&] { plan.is_network ? check_networks(bench) : keep_suitable(plan, bench); }))
            suitable.push_back(std::move(plan));
    }
    Json runs = Json::array();
    for (const RunPlan& plan : suitable) {
        fails(plan,
              [&] { runs.push_back(plan.is_network ? finish_network_run(plan, bench) : finish_run(plan, bench)); });
    }
    if (runs.empty()) throw Error("no method could be studied");

    std::optional<Json> corpus = bench.folder.recall("corpus", {});
    if (!corpus) {
        bench.caller.note("describing the corpus");
        corpus = corpus_figures(bench.data, bench.seed, bench.caller.workers);
        bench.folder.remember("corpus", {}, *corpus);
    }
    const Json pairs = compare_pairs(runs);
    for (Json& run : runs) run.erase("right");
    return {{"corpus", *corpus},
            {"runs", runs},
            {"winner", best_validated(runs)},
            {"pairs", pairs},
            {"failures", failures}};
}

std::string read_report_page(const std::string& path) {
    std::string page;
    const std::string cause = failure_of({}, [&] { page = read_text(path, {}, limits::document_bytes); });
    if (page.find(std::string(report_data_tag).append(no_data)) != std::string::npos) return page;
    throw Error(path + ": " + (cause.empty() ? "is not the report's page" : cause) + "; npm run build makes it");
}

void write_results(const Json& study, std::string page, const StudyFolder& folder) {
    Json results = Json::array();
    for (const Json& run : study["runs"]) {
        Json& row = results.emplace_back();
        for (const char* field : {"method", "features", "metrics", "intervals", "levels", "settings", "validation",
                                  "training_seconds", "latency_ms", "model_bytes", "model"}) {
            row[field] = run[field];
        }
        for (const char* field : {"budget", "without_copies"}) {
            if (run.contains(field)) row[field] = run[field];
        }
    }
    folder.write("results.json", bytes_of(dump(results, 1) + '\n'));

    // With no "<", nothing in a document or a label can end the script element.
    std::string data;
    for (const char byte : dump(study)) data += byte == '<' ? std::string_view("\\u003c") : std::string_view(&byte, 1);
    page.replace(page.find(std::string(report_data_tag).append(no_data)) + report_data_tag.size(), no_data.size(),
                 data);
    folder.write("report.html", bytes_of(page));
}

}  // namespace pandect::study
