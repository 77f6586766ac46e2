#include "io/plain_training.h"

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/strings.h"
#include "eval/label_figures.h"
#include "io/training_steps.h"
#include "model/exclusion.h"
#include "model/figures_json.h"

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

std::string report_of(const TrainedModel& trained, const LabelledTexts& training,
                      const std::vector<std::string>& warnings) {
    const LabelTable& table = trained.parts.schema.labels;
    std::vector<std::uint32_t> examples = count_examples(training, table);
    examples.resize(table.trained_count());
    Json labels = Json::array();
    for (const LabelFigures& label : label_figures(held_out_judgements(trained), examples)) {
        labels.push_back({{"id", table.id(label.label)},
                          {"name", table.name(label.label)},
                          {"documents", examples[label.label]},
                          {"heldOut", label.held_out},
                          {"precision", label.precision},
                          {"recall", label.recall},
                          {"f1", label.f1},
                          {"needsMore", label.needs_more}});
    }
    Json report{{"notes", trained.notes}, {"warnings", warnings}, {"labels", labels}};
    report.update(figures_json(trained.parts.card.figures));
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
    const ExcludedWords& excluded = options.features.vocabulary.excluded = ExcludedWords(request.excluded_words);
    TrainedModel trained = train_model(training, {}, std::move(labels), options, workers);
    std::ranges::for_each(trained.warnings, warn);
    Card card{.title = std::move(request.title)};
    std::ranges::for_each(exclude_from_card(card, excluded, training, workers), warn);
    set_card(trained, std::move(card), training);
    return {serialize(trained.parts), report_of(trained, training, warnings)};
}

}  // namespace pandect
