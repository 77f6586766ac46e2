#include "model/training.h"

#include <algorithm>
#include <format>

#include "base/error.h"
#include "base/strings.h"
#include "labels/chains.h"
#include "methods/folds.h"
#include "methods/registry.h"
#include "model/exclusion.h"
#include "model/piece_trial.h"

namespace pandect {
namespace {

constexpr std::size_t enough_held_out = 1000;

std::vector<HeldOut> cross_validate(const Method& method, const TrainingSet& data, const Settings& settings,
                                    const Workers& workers) {
    std::vector<HeldOut> held_out;
    for (const Fold& fold : plan_folds(data, enough_held_out, MethodOptions(settings).seed)) {
        const auto scorer = method.load(method.train(data.only(fold.rest), settings, workers).scorer, data.schema);
        std::ranges::move(score_rows(*scorer, data.schema.vectorizer, data.texts, data.labels, fold.held_out, workers),
                          std::back_inserter(held_out));
    }
    return held_out;
}

bool is_only_its_label(std::string_view text, IdSpan gold, const LabelTable& labels) {
    const auto folded = [](std::string_view any) {
        const Words words(any, {});
        return std::string(words.size() == 0 ? "" : words.phrase(0, words.size()));
    };
    constexpr std::size_t longest_name = 500;
    if (text.size() > longest_name) return false;
    const std::string own = folded(text);
    return !own.empty() && std::ranges::any_of(gold, [&](Id label) {
        return label < labels.size() && std::ranges::count(labels.spellings(label), own, folded) > 0;
    });
}

/// A corpus as one vectorizer sees it.
class VectorizedCorpus {
public:
    VectorizedCorpus(const LabelledTexts& corpus, Schema schema, const Workers& workers)
        : corpus_(corpus),
          schema_(std::move(schema)),
          features_(schema_.vectorizer.transform(corpus.inputs(), workers)),
          labels_(schema_.labels.number(corpus.labels)),
          rows_(first_ids(corpus.size())),
          minor_(find_minor_rows(corpus)) {}

    TrainingSet data(const TrainingOptions& options) const {
        return {schema_, features_, labels_, rows_, corpus_.inputs(), &minor_, corpus_.copies, false, options.trainer};
    }

private:
    const LabelledTexts& corpus_;
    Schema schema_;
    SparseRows features_;
    IdLists labels_;
    Ids rows_;
    std::vector<bool> minor_;
};

TrainedModel fit(const LabelledTexts& training, Schema schema, const LabelledTexts& dev, const TrainingOptions& options,
                 const Workers& workers) {
    const Method& method = find_method(options.method);
    const Settings& settings = options.settings;
    const VectorizedCorpus vectorized(training, schema, workers);
    const bool on_dev = dev.size() > 0;
    TrainingSet data = vectorized.data(options);
    data.wants_held_out = !on_dev;
    Learned learned{std::move(schema), &method, method.train(data, settings, workers)};
    learned.fitted.thinning = {};
    std::vector<HeldOut> held_out = std::move(learned.fitted.held_out);
    if (on_dev) {
        held_out = learned.score(dev, workers);
    } else {
        if (held_out.empty()) held_out = cross_validate(method, data, settings, workers);
        add_wording(held_out, training.inputs(), learned.schema.vectorizer, true, workers);
    }
    std::vector<std::string> warnings;
    leave_out_bare_names(held_out, on_dev ? dev : training, learned.schema.labels, warnings);
    TrainedModel trained = calibrate(std::move(learned), training, std::move(held_out), on_dev, options.several);
    trained.warnings = std::move(warnings);
    if (!options.features.piece_letters && trained.parts.schema.vectorizer.blocks().front().window.piece_letters > 0)
        trained.notes.emplace_back("auto added the pieces of words, since held-out documents showed a gain");
    return trained;
}

Schema fit_schema(const LabelledTexts& training, LabelTable labels, const TrainingOptions& options,
                  const Workers& workers) {
    check_suitability(training, labels, options);
    FeatureOptions features = options.features;
    features.weighting = features.weighting.value_or(find_method(options.method).weighting);
    Schema schema{Vectorizer::fit(training.inputs(), features, workers, training.copies), std::move(labels)};
    if (options.method == "auto" && !features.piece_letters && pieces_help(training, schema, features, workers)) {
        features.piece_letters = tried_piece_letters;
        schema.vectorizer = Vectorizer::fit(training.inputs(), features, workers, training.copies);
    }
    return schema;
}

/// Takes the commonest words that fit their share, and trains once to find the cut at which the weights fit the rest.
/// Then it trains with that cut, since thresholds and a re-ranker must be fitted to the weights that ship.
TrainedModel fit_smaller(const LabelledTexts& training, Schema schema, const LabelledTexts& dev,
                         const TrainingOptions& options, const Workers& workers) {
    const Method& method = find_method(options.method);
    SizeBudget aim = *options.budget;
    schema.vectorizer = aim.within_share(schema);
    TrainingOptions thinner = options;
    Settings& settings = thinner.settings;
    if (find_option(method.options(settings), "prune") == nullptr) {
        return fit(training, std::move(schema), dev, thinner, workers);
    }
    const Thinning weights =
        method.train(VectorizedCorpus(training, schema, workers).data(options), settings, workers).thinning;
    while (true) {
        settings["prune"] = std::format("{}", aim.smallest_fitting_cut(weights, schema));
        TrainedModel smaller = fit(training, schema, dev, thinner, workers);
        const std::size_t size = aim.size_of(serialize(smaller.parts));
        if (size <= options.budget->bytes) return smaller;
        // A re-ranker learns anew from the thinner weights, and may then pack a little worse.
        aim.bytes -= std::min(size - options.budget->bytes + aim.bytes / 100, aim.bytes);
    }
}

}  // namespace

void leave_out_bare_names(std::vector<HeldOut>& held_out, const LabelledTexts& corpus, const LabelTable& labels,
                          std::vector<std::string>& warnings) {
    const std::size_t bare_names = std::erase_if(held_out, [&](const HeldOut& document) {
        return is_only_its_label(corpus.inputs()[document.row].text, document.gold, labels);
    });
    if (bare_names == 0) return;
    warnings.push_back(counted(bare_names, "row") +
                       " left out of the figures, since the text is only the label's name");
}

std::pair<Task, std::string> choose_task(const IdLists& labels, const LabelTable& table, bool several) {
    const auto because = [](Task task, std::string_view reason) {
        return std::pair(task, std::format("the task is {}, since {}", task_name(task), reason));
    };
    if (labels.items().size() == labels.size()) {
        if (several) return because(Task::multi_label, option_name("several") + " asks for that");
        return because(Task::single_label,
                       labels.size() > 0 ? "every row has one label" : option_name("several") + " is not given");
    }
    if (rows_are_chains(labels, table)) return because(Task::chain, "each row is one path down the hierarchy");
    return because(Task::multi_label, "rows have several labels");
}

void check_corpus(const LabelledTexts& training, const LabelTable& labels, const ExcludedWords& excluded) {
    if (training.size() == 0) throw Error("there are no documents to train on");
    check_labels(labels, excluded);
    if (labels.trained_count() < 2) {
        throw Error("every document has the label " + in_quotes(labels.id(0)) +
                    ", and a model needs at least two labels to tell apart");
    }
}

void check_suitability(const LabelledTexts& training, const LabelTable& labels, const TrainingOptions& options) {
    const Method& method = find_method(options.method);
    method.options(options.settings);
    if (method.check == nullptr) return;
    const bool single_label = labels.number(training.labels).items().size() == training.labels.size();
    method.check({training.size(), labels.trained_count(), single_label}, options.settings);
}

std::vector<HeldOut> Learned::score(const LabelledTexts& documents, const Workers& workers) const {
    std::vector<HeldOut> held_out =
        score_rows(*method->load(fitted.scorer, schema), schema.vectorizer, documents.inputs(),
                   schema.labels.number(documents.labels), first_ids(documents.size()), workers);
    add_wording(held_out, documents.inputs(), schema.vectorizer, false, workers);
    return held_out;
}

Learned learn(const LabelledTexts& training, LabelTable labels, const TrainingOptions& options,
              const Workers& workers) {
    Schema schema = fit_schema(training, std::move(labels), options, workers);
    const Method& method = find_method(options.method);
    Fitted fitted = method.train(VectorizedCorpus(training, schema, workers).data(options), options.settings, workers);
    fitted.thinning = {};
    return {std::move(schema), &method, std::move(fitted)};
}

TrainedModel calibrate(Learned learned, const LabelledTexts& training, std::vector<HeldOut> held_out, bool on_dev,
                       bool several) {
    auto& [schema, method, fitted] = learned;
    const auto [task, task_note] = choose_task(schema.labels.number(training.labels), schema.labels, several);
    fitted.notes.insert(fitted.notes.begin(), task_note);
    if (method->keeps_documents) fitted.notes.emplace_back(kept_documents_warning);
    const float strangeness_limit = fit_strangeness_limit(training.inputs(), schema.vectorizer);
    return {{{},
             std::move(schema),
             std::string(method->name),
             std::move(fitted.scorer),
             Decision::fit(task, held_out),
             strangeness_limit},
            std::move(held_out),
            on_dev,
            std::move(fitted.notes)};
}

TrainedModel train_model(const LabelledTexts& training, const LabelledTexts& dev, LabelTable labels,
                         const TrainingOptions& options, const Workers& workers) {
    TrainedModel whole =
        fit(training, fit_schema(training, std::move(labels), options, workers), dev, options, workers);
    if (!options.budget) return whole;
    const std::size_t whole_size = options.budget->size_of(serialize(whole.parts));
    if (whole_size <= options.budget->bytes) {
        whole.notes.emplace_back("the size budget cost nothing: the whole model fits");
        return whole;
    }
    TrainedModel smaller = fit_smaller(training, std::move(whole.parts.schema), dev, options, workers);
    smaller.notes.push_back(
        std::format("the size budget took R-precision from {:.1f} to {:.1f}; the whole model would be {} kB",
                    100 * r_precision(whole.held_out), 100 * r_precision(smaller.held_out), whole_size / 1000));
    return smaller;
}

}  // namespace pandect
