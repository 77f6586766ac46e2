#include "api/training.h"

#include <cmath>

#include "api/teaching.h"
#include "api/teamwork.h"
#include "eval/headlines.h"
#include "eval/label_figures.h"
#include "methods/folds.h"
#include "methods/linear/svm.h"
#include "model/figures_json.h"
#include "model/passages/passage_training.h"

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
    std::size_t size = card.title.size() + card.notes.size() + card.credit.size() + card.command.size() +
                       card.scheme_id.size() + card.excluded.stored().size() * sizeof(Id);
    for (const DataSource& source : card.data) size += source.name.size() + sizeof source;
    return size;
}

/// The re-ranked SVM learns how far each label's name can be trusted, which on some corpora beats all else.
std::optional<TrainedModel> clearly_better_svm(const TrainedModel& few, const Examples& examples,
                                               const TrainingOptions& options, const Caller& caller) {
    constexpr std::size_t fewest_to_compare = 100;
    const LabelTable& labels = *examples.labels;
    // Held-out examples say nothing of the labels that have none, nor of documents that no label fits.
    const bool is_fair =
        labels.trained_count() >= 2 && 2 * labels.trained_count() > labels.size() && examples.unfitting.empty();
    if (!is_fair || few.held_out.size() < fewest_to_compare) return std::nullopt;
    const double to_beat = r_precision(few.held_out) + 0.4 / std::sqrt(static_cast<double>(few.held_out.size()));
    if (to_beat >= 1) return std::nullopt;
    try {
        TrainedModel svm = train_together(examples, options, caller.workers);
        svm.notes.emplace_back("on held-out documents that did clearly better than the method for few examples");
        return r_precision(svm.held_out) > to_beat ? std::optional(std::move(svm)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;  // It needs shared words, and room in the budget.
    }
}

TrainedModel train_from_passages(Examples& examples, const TrainingRequest& request, const TrainingOptions& asked,
                                 const Caller& caller) {
    Settings settings = checked_settings(method_called("svm"), request.settings, caller);
    if (SvmOptions(settings).one_vs_one)
        throw Misuse("passages are learned one against the rest, so leave out " + option_name("strategy"));
    settings.insert({{"ngrams", "2"}, {"opening", "0"}});
    TrainingOptions options = training_options("svm", settings, examples.excluded);
    options.budget = asked.budget;
    if (options.budget)
        options.budget->bytes -= std::min(examples.labels->size() * sizeof(LabelResult), options.budget->bytes);
    if (!examples.unlabelled.empty())
        caller.warn("the unlabelled documents were not used: a model of passages does not learn from them");
    examples.card.labelled = static_cast<std::uint32_t>(examples.training.size());
    return train_on_passages(examples.training, examples.dev, *examples.labels, options, caller.workers);
}

TrainedModel train_anew(Examples& examples, const TrainingRequest& request, const TrainingOptions& options,
                        const Caller& caller) {
    if (!examples.training.passages.empty()) return train_from_passages(examples, request, options, caller);
    const LabelTable& labels = *examples.labels;
    const bool could_be_svm = labels.trained_count() >= 2;
    if (examples.may_lack_examples &&
        (!could_be_svm || suits_few_examples(examples.training.size(), labels.size(), examples.task().first))) {
        if (auto model = train_from_few(examples, options, request.vectors, caller)) {
            if (auto svm = clearly_better_svm(*model, examples, options, caller)) return std::move(*svm);
            examples.card.labelled = static_cast<std::uint32_t>(examples.training.size());
            examples.card.unlabelled = static_cast<std::uint32_t>(examples.unlabelled.size());
            return std::move(*model);
        }
        if (!could_be_svm) throw Error("no model of these labels is that small; raise " + option_name("max-size"));
    }
    check_corpus(examples.training, labels, examples.excluded);
    TrainedModel model = train_together(examples, options, caller.workers);
    if (!examples.unlabelled.empty()) {
        (examples.may_lack_examples ? model.notes : model.warnings)
            .emplace_back("the unlabelled documents were not used: only auto with few examples learns from them");
    }
    return model;
}

/// Nothing that a GPU was asked to train is quietly left to the CPU.
void check_for_device(const TrainingRequest& request, Examples& examples) {
    const auto refuse = [](const std::string& what) { throw Misuse("a GPU does not train " + what); };
    if (request.method != "auto" && request.method != "svm") refuse(request.method + ", only svm and auto");
    if (SvmOptions(request.settings).one_vs_one) refuse("one-vs-one");
    if (examples.parent) refuse("with " + option_name("from"));
    if (!examples.training.passages.empty()) refuse("a model of passages");
    examples.may_lack_examples = false;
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
    if (!parts.decision.has_odds) examples_.resize(parts.schema.labels.trained_count());
    Card& own = parts.card = examples.card;
    own.figures = headline_figures(held_out_judgements(model_), parts.schema.labels, parts.decision.task);
    own.measured_on = counted(model_.held_out.size(), model_.on_dev ? "dev document" : "held-out training document");
    own.copies = static_cast<std::uint32_t>(examples.training.size() - examples.training.originals().size());
    if (!parts.reads_passages) return;
    for (const LabelFigures& label : label_figures(held_out_judgements(model_), examples_))
        own.by_label.push_back({label.held_out, static_cast<float>(label.recall), static_cast<float>(label.precision)});
}

std::string Trained::summary() const {
    const ModelParts& parts = model_.parts;
    return join(
        {parts.method, std::string(task_name(parts.decision.task)),
         counted(parts.card.labelled.value_or(parts.schema.vectorizer.documents() + parts.card.copies), "document"),
         counted(parts.decision.has_odds ? parts.schema.labels.size() : parts.schema.labels.trained_count(), "label"),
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
    options.several = examples.several;
    options.trainer = request.trainer;
    if (examples.parent) {
        if (request.method != "auto") throw Misuse(option_name("from") + " keeps the earlier model's method");
        for (const auto& [name, value] : request.settings) {
            if (name != "min-df")
                caller.warn(option_name(name) + " is ignored, since the earlier model's settings stay");
        }
        inherit_card(examples);
    }
    examples.may_lack_examples =
        examples.parent || (allows_few_examples(request) && examples.training.features.empty());
    if (request.trainer) check_for_device(request, examples);
    examples.prepare(caller);
    options.budget = request.budget;
    if (options.budget) options.budget->bytes -= std::min(size_of(examples.card), options.budget->bytes);
    TrainedModel model = at_place(examples.name, [&] {
        return examples.parent ? train_from_parent(examples, options, caller)
                               : train_anew(examples, request, options, caller);
    });
    if (const auto& parent = examples.parent) {
        examples.card.labelled = static_cast<std::uint32_t>(parent->model.documents() + examples.training.size());
        examples.card.unlabelled =
            static_cast<std::uint32_t>(parent->model.card().unlabelled + examples.unlabelled.size());
    }
    std::ranges::for_each(model.warnings, caller.warn);
    return {std::move(model), examples};
}

}  // namespace pandect::api
