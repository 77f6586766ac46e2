#include <memory>

#include "cli/commands.h"
#include "cli/prediction_formats.h"
#include "cli/shared_options.h"
#include "cli/table_flags.h"
#include "cli/terminal.h"

namespace pandect::cli {
namespace {

struct PredictCommand {
    ModelChoice model;
    api::DocumentFiles documents{.keeps_failures = true};
    Query query;
    std::string format = output_is_terminal() ? "table" : "jsonl";
    std::string language;
    unsigned threads = 1;
};

void predict(PredictCommand& request) {
    request.documents.require_some();
    const api::Classifier classifier = request.model.open();
    at_place(request.model.path, [&] { classifier.model().labels().check_language(request.language); });
    const api::Caller caller = terminal_caller(request.threads);
    const std::string separator = ReadingChoices(request.documents.reading).corpus().label_separator.value_or("|");
    const bool is_stream = request.documents.data == "-";

    bool has_begun = false;
    std::size_t failures = 0;
    std::string first_failure;
    request.documents.read(classifier, caller, [&](const std::vector<CorpusRow>& rows) {
        std::vector<Prediction> predictions = classifier.classify(rows, request.query, caller.workers);
        api::withhold_if_unread(rows, predictions);
        const Results results{classifier, rows, predictions, request.language, request.query.explain};
        if (request.format == "csv" && request.query.passages) {
            print_result((std::exchange(has_begun, true) ? "" : passages_header) + passages_as_csv(results));
        } else if (request.format == "csv") {
            print_result((std::exchange(has_begun, true) ? "" : csv_header(results)) + as_csv(results, separator));
        } else {
            print_result(request.format == "table" ? as_table(results) : as_json_lines(results));
        }
        for (const CorpusRow& row : rows) {
            if (!row.error.empty() && failures++ == 0) first_failure = (is_stream ? "-" : row.id) + ": " + row.error;
        }
    });
    if (request.format == "table") print_result("* assigned\n");
    if (failures == 0) return;
    const std::string others = counted(failures - 1, is_stream ? "other row" : "other file");
    throw Error(first_failure + (failures > 1 ? "; " + others + " could not be read either" : ""));
}

}  // namespace

void add_predict(CLI::App& app) {
    const auto request = std::make_shared<PredictCommand>();
    CLI::App& command = *app.add_subcommand("predict", "Find the topics of documents");
    request->model.add_options(command);
    add_always_assign(command, request->query.always_assign);
    add_document_options(command, request->documents);
    command.add_option("--top", request->query.top, "Labels to list; assigned ones are never cut [5]")
        ->check(whole_number(0));
    command.add_option("--format", request->format, "[table on a terminal, otherwise jsonl]")
        ->check(CLI::IsMember({"jsonl", "csv", "table"}));
    command.add_flag("--explain", request->query.explain, "Add the words that spoke for and against each label");
    command.add_flag("--passages", request->query.passages,
                     "Say where each label is, and list only those that a passage has");
    command.add_option("--language", request->language, "Of the labels' names, such as el; see pandect info");
    request->model.add_device_option(command);
    add_threads_option(command, request->threads);
    add_reading_flags(command, request->documents.reading);
    set_example(command, "pandect predict --model eurovoc --top 10 act.txt");
    command.callback([request] { predict(*request); });
}

}  // namespace pandect::cli
