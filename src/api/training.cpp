#include "api/training.h"

#include "eval/headlines.h"
#include "eval/label_figures.h"
#include "model/figures_json.h"
#include "model/scheme_id.h"

namespace pandect::api {
namespace {

/// What the model assigns to each held-out document, beside the right labels.
std::vector<Judgement> held_out_judgements(const TrainedModel& trained) {
    const ModelParts& model = trained.parts;
    std::vector<Judgement> documents;
    documents.reserve(trained.held_out.size());
    for (const HeldOut& document : trained.held_out) {
        documents.push_back(
            {model.decision.answer(document.best, document.wording, {}, model.schema.labels).labels, document.gold});
    }
    return documents;
}

std::size_t size_of(const Card& card) {
    std::size_t size =
        card.title.size() + card.notes.size() + card.credit.size() + card.command.size() + card.scheme_id.size();
    for (const DataSource& source : card.data) size += source.name.size() + sizeof source;
    return size;
}

}  // namespace

void TrainingRequest::check(const Caller& caller) {
    const MethodInfo& known = method_called(method);
    method = known.name;
    if (known.is_network) throw Misuse(method + " is a neural network, which only fine-tuning trains");
    settings = checked_settings(known, settings, caller);
}

Trained::Trained(TrainedModel model, const Examples& examples)
    : model_(std::move(model)), examples_(count_examples(examples.training, model_.parts.schema.labels)) {
    ModelParts& parts = model_.parts;
    examples_.resize(parts.schema.labels.trained_count());
    Card& own = parts.card = examples.card;
    own.figures = headline_figures(held_out_judgements(model_), parts.schema.labels, parts.decision.task);
    own.measured_on = counted(model_.held_out.size(), model_.on_dev ? "dev document" : "held-out training document");
    own.copies = static_cast<std::uint32_t>(examples.training.size() - examples.training.originals().size());
}

std::string Trained::summary() const {
    const ModelParts& parts = model_.parts;
    return join({parts.method, std::string(task_name(parts.decision.task)),
                 counted(parts.schema.vectorizer.documents() + parts.card.copies, "document"),
                 counted(parts.schema.labels.trained_count(), "label"),
                 counted(parts.schema.vectorizer.feature_count(), "feature")},
                ", ");
}

std::string Trained::report_json(const std::vector<std::string>& warnings) const {
    const LabelTable& table = model_.parts.schema.labels;
    Json labels = Json::array();
    for (const LabelFigures& label : label_figures(held_out_judgements(model_), examples_)) {
        labels.push_back({{"id", table.id(label.label)},
                          {"name", table.name(label.label)},
                          {"documents", examples_[label.label]},
                          {"heldOut", label.held_out},
                          {"precision", label.precision},
                          {"recall", label.recall},
                          {"f1", label.f1},
                          {"needsMore", label.needs_more}});
    }
    Json report{{"notes", notes()}, {"warnings", warnings}, {"labels", labels}};
    report.update(figures_json(card().figures));
    return dump(report);
}

Trained train(Examples examples, TrainingRequest request, const Caller& caller) {
    request.check(caller);
    TrainingOptions options = training_options(request.method, request.settings, examples.excluded);
    examples.prepare(caller);
    options.budget = request.budget;
    if (options.budget) options.budget->bytes -= std::min(size_of(examples.card), options.budget->bytes);
    TrainedModel model = at_place(examples.name, [&] {
        return train_model(examples.training, examples.dev, std::move(*examples.labels), options, caller.workers);
    });
    std::ranges::for_each(model.warnings, caller.warn);
    return {std::move(model), examples};
}

Bytes renamed(ByteView content, std::string_view title, const ExcludedWords& excluded) {
    const Model model(content);
    Card card = model.card();
    card.scheme_id = scheme_id_of(model);
    card.title = excluded.redacted(title);
    return with_card(content, card);
}

}  // namespace pandect::api
