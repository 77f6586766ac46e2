#include <memory>

#include "cli/commands.h"
#include "cli/prediction_csv.h"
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

/// Prints batches of results, with whatever goes before the first and after the last.
class Printer {
public:
    Printer(const PredictCommand& request, const api::Classifier& classifier)
        : format_(request.format == "csv" && request.query.passages ? "passages" : request.format),
          separator_(ReadingChoices(request.documents.reading).corpus().label_separator.value_or("|")) {
        if (format_ != "annif") return;
        if (classifier.content() == Content::features)
            throw Error("Annif's TSV holds texts, which the model does not read");
        if (!classifier.model().labels().has_uris()) {
            throw Error(
                "Annif's TSV needs URIs, and the model's labels have none; train it with --labels from SKOS or from a "
                "table with a column \"uri\", or use --format dublin-core");
        }
    }

    void print(const Results& results) {
        const std::string start = std::exchange(has_begun_, true) ? "" : opening(results);
        print_result(start + body(results));
    }

    void finish() const {
        if (format_ == "table") print_result("* assigned\n");
        if (format_ == "dublin-core")
            print_result(std::string(has_begun_ ? "" : dublin_core_opening).append(dublin_core_ending));
        if (left_out_ > 0) warn(counted(left_out_, "assigned label") + " with no URI left out");
    }

private:
    std::string opening(const Results& results) const {
        if (format_ == "csv") return csv_header(results);
        if (format_ == "passages") return passages_header(results);
        return std::string(format_ == "dublin-core" ? dublin_core_opening : "");
    }

    std::string body(const Results& results) {
        if (format_ == "csv") return as_csv(results, separator_);
        if (format_ == "passages") return passages_as_csv(results);
        if (format_ == "table") return as_table(results);
        if (format_ == "jsonl") return as_json_lines(results);
        std::string text;
        for (std::size_t row = 0; row < results.rows.size(); ++row) {
            const CatalogueRecord record = catalogue_record(results, row);
            text += format_ == "annif" ? annif_line(record) : dublin_core_description(record);
            for (const auto& subject : record.subjects) left_out_ += format_ == "annif" && subject.uri.empty() ? 1 : 0;
        }
        return text;
    }

    std::string format_;
    std::string separator_;
    bool has_begun_ = false;
    std::size_t left_out_ = 0;
};

void predict(PredictCommand& request) {
    request.documents.require_some();
    const api::Classifier classifier = request.model.open();
    const RowStyle style =
        at_place(request.model.path, [&] { return api::style_of_names(classifier, request.language); });
    Printer printer = at_place(request.model.path, [&] { return Printer(request, classifier); });
    const api::Caller caller = terminal_caller(request.threads);
    const bool is_stream = request.documents.data == "-";

    std::size_t failures = 0;
    std::string first_failure;
    request.documents.read(classifier, caller, [&](const std::vector<CorpusRow>& rows) {
        std::vector<Classified> predictions = classifier.classify(rows, request.query, caller.workers);
        api::withhold_if_unread(rows, predictions);
        printer.print({classifier, rows, predictions, style, request.query.explain});
        for (const CorpusRow& row : rows) {
            if (!row.error.empty() && failures++ == 0) first_failure = (is_stream ? "-" : row.id) + ": " + row.error;
        }
    });
    printer.finish();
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
        ->check(CLI::IsMember({"jsonl", "csv", "table", "annif", "dublin-core"}));
    command.add_flag("--explain", request->query.explain, "Add the words that spoke for and against each label");
    command.add_flag("--passages", request->query.passages,
                     "Say where each label is, and list only those that a passage has");
    command.add_option("--language", request->language,
                       "Of the labels' names, such as el; EuroVoc's are in all 24 of the EU");
    request->model.add_device_option(command);
    add_threads_option(command, request->threads);
    add_reading_flags(command, request->documents.reading);
    set_example(command, "pandect predict --model eurovoc --top 10 act.txt");
    command.callback([request] { predict(*request); });
}

}  // namespace pandect::cli
