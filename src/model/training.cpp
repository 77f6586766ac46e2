#include "model/training.h"

#include <algorithm>

#include "base/error.h"
#include "methods/registry.h"

namespace pandect {
namespace {

constexpr std::size_t fold_count = 5;
constexpr std::size_t enough_held_out = 1000;
constexpr std::size_t most_held_out = 4000;

/// Calibration looks at this many labels beyond the right ones' count: the rest are surely wrong.
constexpr std::size_t spare_labels = 20;

void score_held_out(const Scorer& scorer, const Vectorizer& vectorizer, std::span<const std::string> texts,
                    const IdLists& labels, IdSpan rows, const Workers& workers, std::vector<HeldOut>& held_out) {
    const std::size_t first = held_out.size();
    held_out.resize(first + rows.size());
    workers.for_each("Choosing thresholds", rows.size(), [&](std::size_t at, unsigned) {
        const Words words = vectorizer.split(texts[rows[at]]);
        const IdSpan gold = labels[rows[at]];
        std::vector<ScoredLabel> best = scorer.score({words, vectorizer.transform(words)});
        keep_best(best, gold.size() + spare_labels);
        held_out[first + at] = {{best.begin(), best.end()}, {gold.begin(), gold.end()}};
    });
}

/// Trains on four fifths and scores the rest, in turn, until enough documents have been scored.
std::vector<HeldOut> cross_validate(const Method& method, const TrainingSet& data, std::span<const std::string> texts,
                                    const MethodSettings& settings, const Workers& workers) {
    Ids shuffled(data.rows.begin(), data.rows.end());
    Random(settings.seed).shuffle(shuffled);
    const std::size_t fold_size = std::min((shuffled.size() + fold_count - 1) / fold_count, most_held_out);

    std::vector<HeldOut> held_out;
    while (shuffled.size() > 1 && held_out.size() < std::min(shuffled.size(), enough_held_out)) {
        const IdSpan remaining = IdSpan(shuffled).subspan(held_out.size());
        const IdSpan next = remaining.first(std::min(fold_size, remaining.size()));
        Ids fold(next.begin(), next.end());
        std::ranges::sort(fold);
        Ids rest;
        std::ranges::set_difference(data.rows, fold, std::back_inserter(rest));
        const Bytes scorer = method.train({data.schema, data.features, data.labels, rest}, settings, workers);
        score_held_out(*method.load(scorer, data.schema), data.schema.vectorizer, texts, data.labels, fold, workers,
                       held_out);
    }
    return held_out;
}

}  // namespace

TrainedModel train_model(const LabelledTexts& training, const LabelledTexts& dev, LabelTable labels,
                         const TrainingOptions& options, const Workers& workers) {
    if (training.texts.empty()) throw Error("there are no documents to train on");
    const Method& method = find_method(options.method);
    Schema schema{Vectorizer::fit(training.texts, options.features, workers), std::move(labels)};
    const SparseRows features = schema.vectorizer.transform(training.texts, workers);
    const IdLists numbered = schema.labels.number(training.labels);
    const Ids rows = first_ids(training.texts.size());
    const TrainingSet data{schema, features, numbered, rows};

    Bytes scorer = method.train(data, options.settings, workers);
    std::vector<HeldOut> held_out;
    if (dev.texts.empty()) {
        held_out = cross_validate(method, data, training.texts, options.settings, workers);
    } else {
        score_held_out(*method.load(scorer, schema), schema.vectorizer, dev.texts, schema.labels.number(dev.labels),
                       first_ids(dev.texts.size()), workers, held_out);
    }
    const Task task = numbered.items().size() == rows.size() ? Task::single_label : Task::multi_label;
    const Decision decision = Decision::fit(task, held_out);
    const float limit = fit_strangeness_limit(training.texts, schema.vectorizer);
    return {{{}, std::move(schema), options.method, std::move(scorer), decision, limit}, std::move(held_out)};
}

}  // namespace pandect
