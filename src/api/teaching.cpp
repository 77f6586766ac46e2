#include "api/teaching.h"

#include "methods/registry.h"
#include "model/scheme_id.h"

namespace pandect::api {
namespace {

/// The examples first, then the documents that no label fits, and then the unlabelled ones.
struct Lesson {
    Lesson(const Examples& examples, const LabelTable& labels) : texts(examples.all_texts()) {
        const IdLists numbered = labels.number(examples.training.labels);
        for (Id row = 0; row < numbered.size() + examples.unfitting.size(); ++row) {
            const IdSpan own = row < numbered.size() ? numbered[row] : IdSpan();
            verdicts.push_back({row, {own.begin(), own.end()}});
        }
    }

    std::vector<Input> texts;
    std::vector<Verdict> verdicts;
};

std::vector<HeldOut> score_dev(const ModelParts& parts, const LabelledTexts& dev, const Workers& workers) {
    const Model model(serialize(parts));
    const IdLists gold = model.labels().number(dev.labels);
    std::vector<HeldOut> results(dev.size());
    workers.for_each("Scoring held-out texts", dev.size(), [&](std::size_t row, unsigned) {
        const Words words = model.vectorizer().split(dev.inputs()[row]);
        Margins margins = model.scorer().score({words, model.vectorizer().transform(words)});
        keep_best(margins, margins.size());
        results[row] = {std::move(margins),
                        {gold[row].begin(), gold[row].end()},
                        static_cast<Id>(row),
                        wording_of(words, model.vectorizer())};
    });
    return results;
}

std::string name_text(const Concept& topic) {
    std::string text = (topic.name.empty() ? topic.id : topic.name) + ". " + topic.description;
    for (const Synonym& synonym : topic.synonyms) text.append(". ").append(synonym.name);
    return text;
}

}  // namespace

bool allows_few_examples(const TrainingRequest& request) {
    const OptionTable of_svm = find_method("auto").options({});
    return request.method == "auto" && std::ranges::none_of(request.settings, [&](const auto& setting) {
               return setting.first != "seed" && find_option(of_svm, setting.first) != nullptr;
           });
}

void check_names(const LabelTable& labels) {
    if (labels.size() == 0) throw Error("there are no documents to train on, and no names to start from");
    if (labels.size() == 1) {
        throw Error("the only label is " + in_quotes(labels.id(0)) +
                    ", and a model needs at least two labels to tell apart");
    }
    if (labels.size() > most_few_labels) {
        throw Error("there are " + counted(labels.size(), "label") + ", and with more than " +
                    std::to_string(most_few_labels) + " a model needs labelled documents");
    }
}

FewSetting few_setting(LabelTable labels, const Taxonomy& scheme, bool several, const TrainingOptions& options,
                       std::shared_ptr<const WordVectors> vectors) {
    std::vector<std::string> descriptions(labels.size());
    for (const Concept& topic : scheme.concepts) descriptions[labels.find(topic.id)] = topic.description;
    return {std::move(labels), std::move(descriptions), several, options.features, std::move(vectors)};
}

std::optional<TrainedModel> train_from_few(const Examples& examples, const TrainingOptions& options,
                                           std::shared_ptr<const WordVectors> vectors, const Caller& caller) {
    const LabelTable& labels = *examples.labels;
    check_names(labels);
    const auto [task, task_note] = examples.task();
    const Lesson lesson(examples, labels);
    FewPupil pupil(lesson.texts,
                   few_setting(labels, examples.scheme, task == Task::multi_label, options, std::move(vectors)),
                   caller.workers);
    if (!pupil.has_shared_words() && examples.scheme.concepts.empty()) throw no_shared_words(options.features);
    pupil.learn(lesson.verdicts);

    TrainedModel trained{pupil.parts(), pupil.held_out(), examples.dev.size() > 0, {task_note}};
    if (options.budget && options.budget->size_of(serialize(trained.parts)) > options.budget->bytes) {
        if (!pupil.reads_meaning()) return std::nullopt;
        std::optional<TrainedModel> smaller = train_from_few(examples, options, nullptr, caller);
        if (smaller) smaller->notes.emplace_back("the size budget left no room for word vectors");
        return smaller;
    }
    trained.notes.push_back("auto chose to learn from the labels' names, " +
                            counted(examples.training.size(), "example") + " and " +
                            counted(examples.unlabelled.size(), "unlabelled document") +
                            (pupil.reads_meaning() ? ", by words and by their English meanings" : ", by words alone"));
    if (trained.on_dev) {
        trained.held_out = score_dev(trained.parts, examples.dev, caller.workers);
        trained.parts.decision = Decision::of_odds(task, trained.held_out, true);
    }
    leave_out_bare_names(trained.held_out, trained.on_dev ? examples.dev : examples.training, labels, trained.warnings);
    return trained;
}

void inherit_card(Examples& examples) {
    const Model& parent = examples.parent->model;
    const Card& earlier = parent.card();
    if (earlier.excluded.empty() && examples.excluded.empty() &&
        earlier.command.find("--exclude-words") != std::string::npos) {
        throw Error(
            "the earlier model was trained without some names, and comes from a release that did not remember "
            "them; give that list again with " +
            option_name("exclude-words"));
    }
    Card& card = examples.card;
    for (std::string Card::* field : {&Card::title, &Card::notes, &Card::credit}) {
        if ((card.*field).empty()) card.*field = earlier.*field;
    }
    if (card.scheme_id.empty()) card.scheme_id = scheme_id_of(parent);
    card.data.insert(card.data.begin(), earlier.data.begin(), earlier.data.end());
    card.excluded = earlier.excluded;
}

TrainedModel train_from_parent(const Examples& examples, const TrainingOptions& options, const Caller& caller) {
    if (!examples.training.features.empty()) throw Error("the earlier model reads text, not numbered features");
    const Model& parent = examples.parent->model;
    const LabelTable& labels = *examples.labels;
    Lesson lesson(examples, labels);
    // A new label that has no example learns from its name.
    std::vector<std::string> names;
    for (const Concept& topic : examples.scheme.concepts) {
        const Id label = labels.find(topic.id);
        if (parent.labels().find(topic.id) != no_id || labels.document_count(label) > 0) continue;
        lesson.verdicts.push_back({static_cast<Id>(lesson.texts.size() + names.size()), {label}});
        names.push_back(name_text(topic));
    }
    if (lesson.verdicts.empty()) throw Error("there is nothing to learn: give labelled documents, or new labels");
    lesson.texts.insert(lesson.texts.end(), names.begin(), names.end());

    LaterPupil pupil(examples.parent, labels, lesson.texts, names.size(), options.features.vocabulary, caller.workers);
    pupil.learn(lesson.verdicts);
    TrainedModel trained{pupil.parts(examples.excluded), {}, examples.dev.size() > 0};
    trained.notes.push_back("the earlier model was kept whole, and corrected by " +
                            counted(lesson.verdicts.size() - names.size(), "document") + "; it gains " +
                            counted(labels.size() - parent.labels().size(), "label"));
    const auto has_several = [](const Verdict& verdict) { return verdict.labels.size() > 1; };
    if (pupil.task() == Task::single_label && std::ranges::any_of(lesson.verdicts, has_several))
        trained.warnings.emplace_back("some rows have several labels, but the model will still assign one");
    if (trained.on_dev) trained.held_out = score_dev(trained.parts, examples.dev, caller.workers);
    return trained;
}

}  // namespace pandect::api
