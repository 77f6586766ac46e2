#include <algorithm>
#include <memory>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "cli/commands.h"
#include "cli/model_choice.h"
#include "cli/shared_options.h"
#include "cli/terminal.h"
#include "eval/headlines.h"
#include "labels/bands.h"

namespace pandect::cli {
namespace {

struct EvaluateRequest {
    ModelChoice model;
    std::string data;
    std::string format = output_is_terminal() ? "table" : "json";
    std::size_t top = 1000;
    MetricOptions metrics;
    CorpusOptions corpus{.split = Split::test};
    unsigned threads = 1;
};

std::string as_json(std::size_t documents, std::span<const Metric> metrics, std::span<const Figure> headlines) {
    nlohmann::ordered_json json{{"documents", documents}};
    for (const auto& [name, value] : metrics) json[name] = value ? nlohmann::ordered_json(*value) : nullptr;
    for (const auto& [name, value, context] : headlines) {
        if (!context) continue;
        json.update(
            {{name + "_low", context->low}, {name + "_high", context->high}, {name + "_baseline", context->baseline}});
    }
    return json.dump() + '\n';
}

std::string as_table(std::size_t documents, std::span<const Metric> metrics, std::span<const Figure> headlines) {
    const auto shown = [](const Metric& metric) { return metric.value ? fixed(*metric.value, 2) : "-"; };
    std::vector<Cells> rows{{counted(documents, "document"), "all"}};
    rows[0].insert(rows[0].end(), band_names.begin(), band_names.end());
    for (const Metric& metric : metrics) {
        if (metric.name.starts_with(band_names[0])) break;
        rows.push_back({metric.name, shown(metric)});
        for (const std::string_view band : band_names) {
            const auto banded = std::ranges::find(metrics, std::string(band) + "_" + metric.name, &Metric::name);
            if (banded != metrics.end()) rows.back().push_back(shown(*banded));
        }
    }
    std::string text = aligned(rows) + '\n';
    for (const Figure& figure : headlines) text += figure.context ? describe(figure) + '\n' : "";
    return text;
}

void evaluate(EvaluateRequest& request) {
    const Classifier classifier = request.model.open();
    const Model& model = classifier.model();
    request.corpus.content = content_read_by(model);
    request.corpus.is_known_label = [&](const std::string& label) { return model.labels().find(label) != no_id; };
    std::vector<CorpusRow> rows = read_corpus(request.data, request.corpus);
    if (std::ranges::all_of(rows, lacks_labels)) throw Error(request.data + ": no row has a label");
    const Warn warn_of_file = warn_about(request.data);
    warn_of_rows(rows, "with no label left out", lacks_labels, warn_of_file);
    warn_of_rows(rows, "with no text counted as wrong", lacks_text, warn_of_file);
    warn_of_repeated_ids(rows, warn_of_file);
    std::erase_if(rows, lacks_labels);

    std::vector<LabelNames> names(rows.size());
    std::ranges::transform(rows, names.begin(), &CorpusRow::labels);
    const IdLists gold = model.labels().number(names);
    const auto unknown = std::ranges::count_if(gold.items(), [&](Id label) { return label >= model.labels().size(); });
    if (2 * static_cast<std::size_t>(unknown) > gold.items().size()) {
        warn_of_file("the model lacks most of these labels; give the --label-field that it was trained with");
    }
    const Query query{.top = std::max<std::size_t>(request.top, std::ranges::max(request.metrics.ranks)),
                      .always_assign = request.model.always_assign};
    std::vector<Judgement> judgements(rows.size());
    workers_with_progress(request.threads).for_each("Classifying", rows.size(), [&](std::size_t row, unsigned) {
        judgements[row] = {classifier.classify(rows[row].text, query).labels, {gold[row].begin(), gold[row].end()}};
    });

    const std::vector<Metric> metrics = measure(judgements, model.labels(), request.metrics);
    const std::vector<Figure> headlines = headline_figures(judgements, model.labels(), model.decision().task);
    print_result((request.format == "table" ? as_table : as_json)(rows.size(), metrics, headlines));
}

}  // namespace

void add_evaluate(CLI::App& app) {
    const auto request = std::make_shared<EvaluateRequest>();
    CLI::App& command = *app.add_subcommand("evaluate", "Measure a model on labelled documents");
    request->model.add_options(command);
    request->model.add_always_assign(command);
    command.add_option("--data", request->data, corpus_help)->required()->type_name("FILE");
    command.add_option("--format", request->format, "[table on a terminal, otherwise json]")
        ->check(CLI::IsMember({"json", "table"}));
    command.add_option("--k", request->metrics.ranks, "The ranks for P@k, RP@k and nDCG@k [1,3,5]")
        ->delimiter(',')
        ->check(whole_number(1));
    command.add_option("--few", request->metrics.few, "The most training documents of a few-shot label [50]")
        ->check(whole_number(0));
    command.add_option("--top", request->top, "Labels ranked for each document, which a band's ranks depend on [1000]")
        ->check(whole_number(10));
    add_threads_option(command, request->threads);
    add_corpus_options(command, request->corpus);
    set_example(command, "pandect evaluate --model topics.pandect --data test.csv");
    command.callback([request] { evaluate(*request); });
}

}  // namespace pandect::cli
