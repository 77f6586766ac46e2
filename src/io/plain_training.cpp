#include "io/plain_training.h"

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "eval/held_out_figures.h"
#include "eval/label_figures.h"
#include "io/strings.h"
#include "io/training_steps.h"

namespace pandect {
namespace {

using Json = nlohmann::ordered_json;

/// Gives them the form that they would have if read from a file, where a number would be a line's.
void tidy(std::vector<CorpusRow>& documents) {
    for (std::size_t number = 0; CorpusRow& document : documents) {
        document.line = ++number;
        at_place("document " + std::to_string(number), [&] { check_document_size(document.text.size()); });
        for (std::string& label : document.labels) label = std::string(trim(label));
        std::erase(document.labels, "");
    }
}

void tidy(Taxonomy& taxonomy) {
    for (Concept& topic : taxonomy.concepts) {
        for (std::string* field : {&topic.id, &topic.name, &topic.parent}) *field = std::string(trim(*field));
        if (topic.id.empty()) throw Error("a topic has no id");
    }
}

std::string report_of(const TrainedModel& trained, const std::vector<std::string>& warnings) {
    Json figures = Json::object();
    for (const Figure& figure : trained.parts.card.figures) figures[figure.name] = figure.value;
    const LabelTable& table = trained.parts.schema.labels;
    Json labels = Json::array();
    for (const LabelFigures& label : label_figures(held_out_judgements(trained), table)) {
        labels.push_back({{"id", table.id(label.label)},
                          {"name", table.name(label.label)},
                          {"documents", table.document_count(label.label)},
                          {"heldOut", label.held_out},
                          {"precision", label.precision},
                          {"recall", label.recall},
                          {"f1", label.f1},
                          {"needsMore", label.needs_more}});
    }
    const Json report{{"notes", trained.notes}, {"warnings", warnings}, {"figures", figures}, {"labels", labels}};
    return report.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

PlainResult train_plainly(PlainRequest request, const Workers& workers) {
    std::vector<std::string> warnings;
    const Warn warn = [&](std::string warning) { warnings.push_back(std::move(warning)); };
    tidy(request.documents);
    tidy(request.taxonomy);
    LabelledTexts training;
    add_usable_rows(training, std::move(request.documents), warn, "is number");
    LabelTable labels =
        build_labels(training, request.taxonomy, [&](const std::string& lack) { warn("topics: " + lack); });
    warn_of_look_alike_labels(labels, warn);

    TrainingOptions options;
    options.features.vocabulary.excluded_words =
        distinct_words(request.excluded_words, options.features.text.strip_accents);
    TrainedModel trained = train_model(training, {}, std::move(labels), options, workers);
    set_card(trained, {.title = std::move(request.title)}, false);
    return {serialize(trained.parts), report_of(trained, warnings)};
}

}  // namespace pandect
