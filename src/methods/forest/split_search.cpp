#include "methods/forest/split_search.h"

#include <cmath>
#include <numeric>

namespace pandect {

SplitSearch::SplitSearch(const TrainingSet& data, IdSpan weights, const DecisionTreeOptions& settings)
    : labels_(data.labels),
      weights_(weights),
      settings_(settings),
      terms_(std::accumulate(weights.begin(), weights.end(), std::size_t{1})),
      factors_(terms_.size()),
      counts_(data.schema.labels.trained_count()),
      counts_above_(counts_.size()) {
    const bool gini = settings.criterion == Criterion::gini;
    for (std::size_t count = 1; count < terms_.size(); ++count) {
        const auto n = static_cast<double>(count);
        factors_[count] = gini ? 1 / n : std::log(n);
        terms_[count] = n * (gini ? n : factors_[count]);
    }
}

void SplitSearch::open_node(IdSpan rows) {
    for (const Id label : present_) counts_[label] = 0;
    present_.clear();
    whole_ = {};
    rows_ = rows.size();
    for (const Id row : rows) {
        whole_.documents += weights_[row];
        for (const Id label : labels_[row]) {
            if (counts_[label] == 0) present_.push_back(label);
            counts_[label] += weights_[row];
            whole_.labellings += weights_[row];
        }
    }
    std::ranges::sort(present_);
    for (const Id label : present_) whole_.terms += terms_[counts_[label]];
}

SparseVector SplitSearch::label_counts() const {
    SparseVector counts;
    for (const Id label : present_) counts.push_back({label, static_cast<float>(counts_[label])});
    return counts;
}

bool SplitSearch::is_pure() const {
    return std::ranges::all_of(present_, [&](Id label) { return counts_[label] == whole_.documents; });
}

/// Minus the impurity times the documents, but for a part that no split changes.
double SplitSearch::purity(const Side& side) const {
    const double factor = factors_[side.documents];
    return settings_.criterion == Criterion::gini ? side.terms * factor : side.terms - side.labellings * factor;
}

TreeSplit SplitSearch::best_split(std::span<const ColumnCell> cells) {
    TreeSplit best{.gain = -1};
    while (!cells.empty()) {
        std::size_t count = 1;
        while (count < cells.size() && cells[count].feature == cells[0].feature) ++count;
        search_feature(cells.first(count), best);
        cells = cells.subspan(count);
    }
    return best;
}

/// Lowers the threshold past one document at a time.
void SplitSearch::search_feature(std::span<const ColumnCell> cells, TreeSplit& best) {
    // Of splits that differ only by rounding, the first stays.
    constexpr double rounding = 1e-9;
    const double before = purity(whole_);
    Side above;
    Side below = whole_;
    for (std::size_t moved = 1; moved <= cells.size(); ++moved) {
        const ColumnCell& cell = cells[moved - 1];
        const Id weight = weights_[cell.row];
        above.documents += weight;
        below.documents -= weight;
        for (const Id label : labels_[cell.row]) {
            Id& count = counts_above_[label];
            above.terms += terms_[count + weight] - terms_[count];
            below.terms += terms_[counts_[label] - count - weight] - terms_[counts_[label] - count];
            above.labellings += weight;
            below.labellings -= weight;
            count += weight;
        }
        const float next = moved < cells.size() ? cells[moved].value : 0;
        const double gain = purity(above) + purity(below) - before;
        if (gain <= best.gain + rounding || next == cell.value) continue;
        if (std::min(moved, rows_ - moved) < settings_.min_leaf) continue;
        const float middle = next + (cell.value - next) / 2;
        best = {cell.feature, middle < cell.value ? middle : next, gain};
    }
    for (const ColumnCell& cell : cells) {
        for (const Id label : labels_[cell.row]) counts_above_[label] = 0;
    }
}

}  // namespace pandect
