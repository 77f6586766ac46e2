#include <memory>

#include "cli/commands.h"
#include "cli/shared_options.h"
#include "cli/table_flags.h"
#include "cli/terminal.h"

namespace pandect::cli {
namespace {

struct EvaluateCommand {
    ModelChoice model;
    std::string data;
    Settings reading;
    api::EvaluationRequest asked;
    std::string format = output_is_terminal() ? "table" : "json";
    unsigned threads = 1;
};

std::string percentage(const std::optional<double>& figure) { return figure ? fixed(*figure, 2) : "-"; }

std::string shown(const api::NamedLabel& label) {
    return label.name == label.id ? label.id : label.name + " (" + label.id + ")";
}

std::string metrics_table(const api::Evaluation& evaluation) {
    const std::vector<Metric>& metrics = evaluation.metrics;
    std::vector<Cells> rows{{counted(evaluation.documents, "document"), "all"}};
    rows[0].insert(rows[0].end(), band_names.begin(), band_names.end());
    for (const Metric& metric : metrics) {
        if (metric.name.starts_with(band_names[0])) break;
        rows.push_back({metric.name, percentage(metric.value)});
        for (const std::string_view band : band_names) {
            const auto banded = std::ranges::find(metrics, std::string(band) + "_" + metric.name, &Metric::name);
            if (banded != metrics.end()) rows.back().push_back(percentage(banded->value));
        }
    }
    std::string text = aligned(rows) + '\n';
    for (const Figure& figure : evaluation.headlines) text += figure.context ? describe(figure) + '\n' : "";
    return text;
}

std::string labels_table(std::span<const api::LabelRow> labels) {
    std::vector<Cells> rows{{"label", "documents", "assigned", "precision", "recall", "f1"}};
    for (const api::LabelRow& row : labels) {
        rows.push_back({shown(row.label), std::to_string(row.documents), std::to_string(row.assigned),
                        percentage(row.precision), percentage(row.recall), percentage(row.f1)});
    }
    return '\n' + aligned(rows);
}

std::string confusions_table(std::span<const api::ConfusionRow> confusions) {
    if (confusions.empty()) return "\nNo label was taken for another.\n";
    std::vector<Cells> rows{{"right label", "assigned instead", "documents"}};
    for (const api::ConfusionRow& row : confusions) {
        rows.push_back(
            {shown(row.right), row.assigned ? shown(*row.assigned) : "(none)", std::to_string(row.documents)});
    }
    return '\n' + aligned(rows);
}

void print_evaluation(EvaluateCommand& request) {
    const api::Evaluation evaluation = api::evaluate_file(request.model.open(), request.data, request.reading,
                                                          request.asked, terminal_caller(request.threads));
    if (request.format == "json") return print_result(evaluation.json() + '\n');
    print_result(metrics_table(evaluation) + (evaluation.labels ? labels_table(*evaluation.labels) : "") +
                 (evaluation.confusions ? confusions_table(*evaluation.confusions) : ""));
}

}  // namespace

void add_evaluate(CLI::App& app) {
    const auto request = std::make_shared<EvaluateCommand>();
    api::EvaluationRequest& asked = request->asked;
    CLI::App& command = *app.add_subcommand("evaluate", "Measure a model on labelled documents");
    request->model.add_options(command);
    add_always_assign(command, asked.always_assign);
    command.add_option("--data", request->data, corpus_help)->required()->type_name("FILE");
    command.add_option("--format", request->format, "[table on a terminal, otherwise json]")
        ->check(CLI::IsMember({"json", "table"}));
    command.add_flag("--by-label", asked.by_label, "Add each label's precision, recall and F1");
    command.add_option("--confusions", asked.confusions, "Add the commonest confusions: so many, or else 10")
        ->expected(0, 1)
        ->default_str("10")
        ->check(whole_number(0));
    command.add_option("--k", asked.metrics.ranks, "The ranks for P@k, RP@k and nDCG@k [1,3,5]")
        ->delimiter(',')
        ->check(whole_number(1));
    command.add_option("--few", asked.metrics.few, "The most training documents of a few-shot label [50]")
        ->check(whole_number(0));
    command.add_option("--top", asked.top, "Labels ranked for each document, which a band's ranks depend on [1000]")
        ->check(whole_number(10));
    add_threads_option(command, request->threads);
    add_reading_flags(command, request->reading);
    set_example(command, "pandect evaluate --model topics.pandect --data test.csv --by-label --confusions");
    command.callback([request] { print_evaluation(*request); });
}

}  // namespace pandect::cli
