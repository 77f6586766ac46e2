#include "methods/folds.h"

#include <algorithm>

#include "base/team.h"

namespace pandect {
namespace {

constexpr std::size_t spare_labels = 20;

}  // namespace

std::vector<Fold> plan_folds(const TrainingSet& data, std::size_t enough, Seed seed) {
    constexpr std::size_t fold_count = 5;
    constexpr std::size_t most_in_fold = 5000;
    Ids shuffled = data.copies.firsts_among(data.rows);
    if (shuffled.size() < 2) return {};
    Random(seed).shuffle(shuffled);
    const auto major = std::ranges::stable_partition(shuffled, [&](Id row) { return data.is_minor(row); });
    const std::size_t minors = shuffled.size() - major.size();
    shuffled.resize(std::min(shuffled.size(), minors + fold_count * most_in_fold));
    // Dealt out in order of label, a fold takes its share of each. One that took more would be judged by a model that
    // has seen too few of them, and on a small corpus the figures would fall below chance.
    std::ranges::stable_sort(shuffled, {},
                             [&](Id row) { return std::pair(!data.is_minor(row), data.labels[row].back()); });

    std::vector<Fold> folds;
    for (std::size_t held = 0; folds.size() < std::min(fold_count, shuffled.size()) && (held < enough || minors > 0);) {
        Fold fold;
        for (std::size_t at = folds.size(); at < shuffled.size(); at += fold_count)
            fold.held_out.push_back(shuffled[at]);
        std::ranges::sort(fold.held_out);
        fold.rest = data.copies.outside(data.rows, fold.held_out);
        held += fold.held_out.size();
        folds.push_back(std::move(fold));
    }
    return folds;
}

std::vector<HeldOut> score_rows(const Scorer& scorer, const Vectorizer& vectorizer, Inputs texts, const IdLists& labels,
                                IdSpan rows, const Workers& workers) {
    const auto best = share(workers, "Scoring held-out texts", rows.size(), [&](std::size_t at, unsigned) {
        const Words words = vectorizer.split(texts[rows[at]]);
        const IdSpan gold = labels[rows[at]];
        return held_out_result(scorer.score({words, vectorizer.transform(words)}, {gold.size() + spare_labels}), gold,
                               rows[at])
            .best;
    });
    std::vector<HeldOut> results;
    results.reserve(rows.size());
    for (std::size_t at = 0; at < rows.size(); ++at)
        results.push_back(held_out_result(best[at], labels[rows[at]], rows[at]));
    return results;
}

HeldOut held_out_result(std::vector<ScoredLabel> scores, IdSpan gold, Id row) {
    keep_best(scores, gold.size() + spare_labels);
    return {{scores.begin(), scores.end()}, {gold.begin(), gold.end()}, row};
}

double r_precision(std::span<const HeldOut> documents) {
    double sum = 0;
    for (const HeldOut& document : documents) {
        const auto best = std::span(document.best).first(std::min(document.gold.size(), document.best.size()));
        const auto hits = std::ranges::count_if(
            best, [&](const ScoredLabel& label) { return std::ranges::binary_search(document.gold, label.label); });
        sum += static_cast<double>(hits) / static_cast<double>(document.gold.size());
    }
    return documents.empty() ? 0 : sum / static_cast<double>(documents.size());
}

}  // namespace pandect
