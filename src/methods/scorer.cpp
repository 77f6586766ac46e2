#include "methods/scorer.h"

#include <algorithm>

namespace pandect {

std::vector<float> Scorer::score_labels(Batch parts, IdSpan labels, float absent) const {
    std::vector<float> margins(parts.size() * labels.size(), absent);
    for (std::size_t part = 0; const Margins& all : score_batch(parts, {})) {
        for (const auto [label, margin] : all) {
            const auto place = static_cast<std::size_t>(std::ranges::lower_bound(labels, label) - labels.begin());
            if (place < labels.size() && labels[place] == label) margins[part * labels.size() + place] = margin;
        }
        ++part;
    }
    return margins;
}

std::vector<Margins> SerialScorer::score_batch(Batch documents, const Wanted& wanted) const {
    std::vector<Margins> margins;
    margins.reserve(documents.size());
    for (const Document& document : documents) margins.push_back(score_one(document, wanted));
    return margins;
}

std::vector<ScoredLabel> in_label_order(std::span<const float> margins) {
    std::vector<ScoredLabel> labels(margins.size());
    for (Id label = 0; label < margins.size(); ++label) labels[label] = {label, margins[label]};
    return labels;
}

TermWeights as_terms(SparseRow contributions, const Vectorizer& vectorizer) {
    TermWeights terms;
    terms.reserve(contributions.size());
    for (const auto [feature, weight] : contributions) terms.push_back({vectorizer.term(feature), weight});
    return terms;
}

void keep_best(std::vector<ScoredLabel>& labels, std::size_t count) {
    const auto before = [](const ScoredLabel& left, const ScoredLabel& right) { return ranks_before(left, right); };
    if (count == 0) labels.clear();
    // Of thousands of labels nearly all fall short of a bar, which rises whenever twice the count have passed it.
    float bar = -std::numeric_limits<float>::infinity();
    std::size_t kept = 0;
    for (const ScoredLabel label : labels) {
        if (label.score < bar) continue;
        labels[kept++] = label;
        if (kept / 2 < count) continue;
        const auto last = labels.begin() + static_cast<std::ptrdiff_t>(count - 1);
        std::nth_element(labels.begin(), last, labels.begin() + static_cast<std::ptrdiff_t>(kept), before);
        bar = last->score;
        kept = count;
    }
    labels.resize(kept);
    std::ranges::sort(labels, before);
    labels.resize(std::min(kept, count));
}

}  // namespace pandect
