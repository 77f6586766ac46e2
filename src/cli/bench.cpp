#include <memory>
#include <nlohmann/json.hpp>

#include "api/native/timing.h"
#include "cli/commands.h"
#include "cli/shared_options.h"
#include "cli/table_flags.h"
#include "cli/terminal.h"

namespace pandect::cli {
namespace {

struct BenchRequest {
    ModelChoice model;
    api::DocumentFiles documents;
    std::size_t most_documents = 10'000;
    api::TimingOptions timing;
    std::string format = output_is_terminal() ? "table" : "json";
};

struct Findings {
    std::string method;
    std::string gpu;
    std::size_t documents = 0;
    std::size_t bytes = 0;
    double load_seconds = 0;
    std::vector<api::StageTiming> stages;
};

std::string findings_json(const BenchRequest& request, const Findings& findings) {
    nlohmann::ordered_json json{{"method", findings.method},         {"device", request.model.device},
                                {"threads", request.timing.threads}, {"documents", findings.documents},
                                {"text_bytes", findings.bytes},      {"load_ms", findings.load_seconds * 1e3}};
    if (!findings.gpu.empty()) json["gpu"] = findings.gpu;
    for (const api::StageTiming& stage : findings.stages) {
        json["stages"][std::string(stage.name)] = {{"median_ms", stage.median_seconds * 1e3},
                                                   {"p99_ms", stage.p99_seconds * 1e3},
                                                   {"documents_per_second", stage.documents_per_second}};
    }
    return json.dump() + '\n';
}

std::string findings_table(const BenchRequest& request, const Findings& findings) {
    const std::string setting =
        aligned({{"method", findings.method},
                 {"device", findings.gpu.empty() ? request.model.device : findings.gpu},
                 {"documents", std::to_string(findings.documents) + " (" + api::file_size_text(findings.bytes) + ")"},
                 {"loading", fixed(findings.load_seconds * 1e3, 1) + " ms"}});
    std::vector<Cells> rows{{"", "median ms", "p99 ms", "documents/s on " + counted(request.timing.threads, "thread")}};
    for (const api::StageTiming& stage : findings.stages) {
        rows.push_back({std::string(stage.title), fixed(stage.median_seconds * 1e3, 4),
                        fixed(stage.p99_seconds * 1e3, 4), fixed(stage.documents_per_second, 1)});
    }
    return setting + '\n' + aligned(rows);
}

void bench(BenchRequest& request) {
    request.documents.require_some();
    std::optional<api::Classifier> classifier;
    Findings findings{.load_seconds = seconds_taken([&] { classifier.emplace(request.model.open()); })};
    std::vector<CorpusRow> rows;
    request.documents.read(*classifier, terminal_caller(), [&](std::vector<CorpusRow> all) { rows = std::move(all); });
    if (rows.empty()) throw Error(request.documents.data + ": there is no document to time");
    rows.resize(std::min(rows.size(), request.most_documents));

    findings.method = classifier->model().method();
    if (!request.model.fuse.empty()) findings.method += " and transformer";
    if (request.model.gpu) findings.gpu = request.model.gpu->name;
    findings.documents = rows.size();
    for (const CorpusRow& row : rows) findings.bytes += row.text.size();
    findings.stages = api::time_stages(*classifier, rows, request.timing);
    print_result(request.format == "table" ? findings_table(request, findings) : findings_json(request, findings));
}

}  // namespace

void add_bench(CLI::App& app) {
    const auto request = std::make_shared<BenchRequest>();
    CLI::App& command = *app.add_subcommand("bench", "Time a model on your documents");
    request->model.add_options(command);
    add_document_options(command, request->documents);
    request->model.add_device_option(command);
    command.add_option("--top", request->timing.top, "Labels to find for each document [5]")->check(whole_number(0));
    command.add_option("--limit", request->most_documents, "Time only the first so many documents [10000]")
        ->check(whole_number(1));
    command.add_option("--seconds", request->timing.seconds, "The least time for each measurement [0.5]")
        ->check(decimal_number(0, 3600));
    CLI::Option* format = command.add_option("--format", request->format, "[table on a terminal, otherwise json]")
                              ->check(CLI::IsMember({"json", "table"}));
    command.add_flag_callback(
               "--json", [request] { request->format = "json"; }, "Short for --format json")
        ->excludes(format);
    add_threads_option(command, request->timing.threads);
    add_reading_flags(command, request->documents.reading);
    set_example(command, "pandect bench --model topics.pandect --data test.csv --threads 1");
    command.callback([request] { bench(*request); });
}

}  // namespace pandect::cli
