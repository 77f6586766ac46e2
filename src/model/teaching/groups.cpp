#include "model/teaching/groups.h"

#include <cmath>

#include "methods/few/few_scorer.h"
#include "solver/kmeans.h"
#include "text/stems.h"
#include "text/stop_words.h"

namespace pandect {
namespace {

SparseVector sum_of(const SparseRows& vectors, IdSpan rows) {
    SparseSum sum;
    for (const Id row : rows) {
        for (const auto [feature, value] : vectors[row]) sum.add(feature, value);
    }
    return sum.take();
}

std::vector<Ids> best_clusters(const SparseRows& vectors, IdSpan rows, Id count) {
    constexpr Seed attempts = 8;
    std::vector<Ids> best;
    double best_fit = -1;
    for (Seed seed = 0; seed < attempts; ++seed) {
        std::vector<Ids> clusters = spherical_kmeans(vectors, rows, {.clusters = count}, seed);
        double fit = 0;
        for (const Ids& cluster : clusters) fit += std::sqrt(squared_norm(sum_of(vectors, cluster)));
        if (fit <= best_fit) continue;
        best_fit = fit;
        best = std::move(clusters);
    }
    return best;
}

/// In the form with the fewest capitals, so that a title's do not shout.
std::string as_written(std::string_view term, IdSpan rows, Inputs texts, const Vectorizer& vectorizer) {
    constexpr std::size_t enough_texts = 10;
    std::string best;
    for (const Id row : rows.first(std::min(rows.size(), enough_texts))) {
        const Words words = vectorizer.split(texts[row]);
        for (std::size_t word = 0; word < words.size(); ++word) {
            const auto [begin, end] = words.source(word);
            if (words[word] == term) best = std::max(best, std::string(texts[row].text.substr(begin, end - begin)));
        }
    }
    return best.empty() ? std::string(term) : best;
}

/// Words that many of the group's texts have, and weigh more there than in the rest of the pile.
std::vector<std::string_view> telling_words(const SparseRows& vectors, IdSpan group, const std::vector<float>& totals,
                                            std::size_t pile, const Vectorizer& vectorizer) {
    constexpr std::size_t enough_words = 3;
    std::vector<Id> holders(totals.size());
    for (const Id row : group) {
        for (const Entry& entry : vectors[row]) ++holders[entry.index];
    }
    const auto size = static_cast<float>(group.size());
    std::vector<ScoredLabel> terms;
    for (const auto [feature, sum] : sum_of(vectors, group)) {
        const float elsewhere = (totals[feature] - sum) / std::max(static_cast<float>(pile) - size, 1.0F);
        terms.push_back({feature, (sum / size - elsewhere) * std::sqrt(static_cast<float>(holders[feature]))});
    }
    keep_best(terms, 200);
    std::vector<std::string_view> words;
    TermTable roots;
    for (const ScoredLabel& ranked : terms) {
        const std::string_view term = vectorizer.term(ranked.label);
        if (words.size() == enough_words || term.find_first_of(" 0123456789") != term.npos) continue;
        if (roots.add(root_of(stem_of(term))) == words.size()) words.push_back(term);
    }
    return words;
}

}  // namespace

std::vector<Group> find_groups(Inputs texts, Id count, const Workers& workers) {
    const FeatureOptions options{.text = {.stop_words = stop_words(std::vector<std::string>{"english", "greek"}, true)},
                                 .weighting = Weighting::leading,
                                 .may_be_empty = true};
    const Vectorizer vectorizer = Vectorizer::fit(texts, options, workers);
    SparseRows vectors;
    Ids readable;
    for (Id row = 0; row < texts.size(); ++row) {
        vectors.push_back(unit_features(vectorizer.transform(vectorizer.split(texts[row]))));
        if (!vectors[row].empty()) readable.push_back(row);
    }
    if (readable.size() < 2) return {};
    if (count == 0) count = static_cast<Id>(std::clamp(std::sqrt(static_cast<double>(readable.size()) / 2), 2.0, 12.0));

    std::vector<float> totals(vectorizer.feature_count());
    for (const auto [feature, sum] : sum_of(vectors, readable)) totals[feature] = sum;
    std::vector<Group> groups;
    for (Ids& rows : best_clusters(vectors, readable, count)) {
        std::vector<std::string> words;
        for (const std::string_view word : telling_words(vectors, rows, totals, readable.size(), vectorizer))
            words.push_back(as_written(word, rows, texts, vectorizer));
        if (!words.empty()) groups.push_back({std::move(words), std::move(rows)});
    }
    std::ranges::stable_sort(groups, std::greater{}, [](const Group& group) { return group.rows.size(); });
    return groups;
}

}  // namespace pandect
