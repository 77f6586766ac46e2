#include <memory>

#include "base/error.h"
#include "cli/batch_classifier.h"
#include "cli/commands.h"
#include "cli/document_choice.h"
#include "cli/prediction_formats.h"
#include "cli/shared_options.h"
#include "cli/terminal.h"

namespace pandect::cli {
namespace {

struct PredictRequest {
    ModelChoice model;
    DocumentChoice documents;
    std::string device;
    std::size_t top = 5;
    std::string format = output_is_terminal() ? "table" : "jsonl";
    std::string language;
    bool explain = false;
    unsigned threads = 1;
};

void predict(PredictRequest& request) {
    request.documents.require_some();
    BatchClassifier classifier(request.model, request.device);
    const Model& model = classifier.model();
    at_place(request.model.path, [&] { model.labels().check_language(request.language); });
    request.documents.corpus.keeps_failures = true;
    const std::vector<CorpusRow> rows = request.documents.read(model);
    const Query query{request.top, request.explain, request.model.always_assign};
    const std::vector<Prediction> predictions =
        classifier.classify(rows, query, workers_with_progress(request.threads));

    const Results results{model, rows, predictions, request.language, request.explain};
    if (request.format == "csv") {
        print_result(as_csv(results, request.documents.corpus.label_separator.value_or("|")));
    } else {
        print_result(request.format == "table" ? as_table(results) : as_json_lines(results));
    }
    const auto failed = [](const CorpusRow& row) { return !row.error.empty(); };
    if (const auto first = std::ranges::find_if(rows, failed); first != rows.end()) {
        const auto others = static_cast<std::size_t>(std::count_if(first + 1, rows.end(), failed));
        throw Error(first->id + ": " + first->error +
                    (others > 0 ? "; " + counted(others, "other file") + " could not be read either" : ""));
    }
}

}  // namespace

void add_predict(CLI::App& app) {
    const auto request = std::make_shared<PredictRequest>();
    CLI::App& command = *app.add_subcommand("predict", "Find the topics of documents");
    request->model.add_options(command);
    request->model.add_always_assign(command);
    request->documents.add_options(command);
    command.add_option("--top", request->top, "Labels to list; assigned ones are never cut [5]")
        ->check(whole_number(0));
    command.add_option("--format", request->format, "[table on a terminal, otherwise jsonl]")
        ->check(CLI::IsMember({"jsonl", "csv", "table"}));
    command.add_flag("--explain", request->explain, "Add the words that spoke for and against each label");
    command.add_option("--language", request->language, "Of the labels' names, such as el; see pandect info");
    add_device_option(command, request->device);
    add_threads_option(command, request->threads);
    add_corpus_options(command, request->documents.corpus);
    set_example(command, "pandect predict --model models/eurovoc.pandect --top 10 act.txt");
    command.callback([request] { predict(*request); });
}

}  // namespace pandect::cli
