#include "methods/forest/grow_tree.h"

#include "methods/forest/split_search.h"

#include "base/interruption.h"

namespace pandect {
namespace {

constexpr std::uint32_t top_levels = 4;

Ids weigh_rows(const TrainingSet& data, bool bootstrap, Random& random) {
    Ids weights(data.features.size());
    for (const Id own : data.rows) {
        const Id row = bootstrap ? data.rows[random.below(data.rows.size())] : own;
        weights[row] += static_cast<Id>(data.importance(row));
    }
    return weights;
}

/// Draws features without replacement, and draws again for as long as none of them divides the node.
TreeSplit choose_split(IdSpan rows, Ids& features, Id draw, CellFinder& finder, SplitSearch& search, Random& random) {
    TreeSplit split;
    for (std::size_t first = 0; first < features.size() && split.feature == no_id; first += draw) {
        const std::size_t end = std::min<std::size_t>(first + draw, features.size());
        for (std::size_t at = first; at < end && draw < features.size(); ++at) {
            std::swap(features[at], features[at + random.below(features.size() - at)]);
        }
        split = search.best_split(finder.find(rows, std::span(features).subspan(first, end - first)));
    }
    return split;
}

float value_in(SparseRow row, Id feature) {
    const auto found = std::ranges::lower_bound(row, feature, {}, &Entry::index);
    return found != row.end() && found->index == feature ? found->value : 0;
}

TreeTop describe(const SplitSearch& search, const TreeSplit& split) {
    const Entry commonest = strongest(search.label_counts(), 1, 1).front();
    return {search.documents(), commonest.index, commonest.value / static_cast<float>(search.documents()),
            split.feature, split.threshold};
}

}  // namespace

GrownTree grow_tree(const TrainingSet& data, CellFinder& finder, const TreeRules& rules, Seed seed) {
    Random random(seed);
    const Ids weights = weigh_rows(data, rules.bootstrap, random);
    Ids all_rows(data.rows.begin(), data.rows.end());
    std::erase_if(all_rows, [&](Id row) { return weights[row] == 0; });
    Ids features = first_ids(data.schema.vectorizer.feature_count());
    SplitSearch search(data, weights, rules.growth);

    struct Waiting {
        std::span<Id> rows;
        std::uint32_t depth = 0;
        Id parent = no_id;  ///< In the top.
        Id TreeTop::* side = nullptr;
    };
    GrownTree tree;
    // Trees of words can be thousands of levels deep, which is too many for recursion.
    for (std::vector<Waiting> stack{{all_rows}}; !stack.empty();) {
        allow_interruption();
        const auto [rows, depth, parent, side] = stack.back();
        stack.pop_back();
        search.open_node(rows);
        TreeSplit split;
        if (depth < rules.growth.depth.value_or(no_id) && !search.is_pure() &&
            rows.size() >= std::max(rules.growth.min_split, 2 * rules.growth.min_leaf)) {
            split = choose_split(rows, features, rules.split_features, finder, search, random);
        }
        const auto place_in_top = static_cast<Id>(tree.top.size());
        if (depth < top_levels) {
            if (parent != no_id) tree.top[parent].*side = place_in_top;
            tree.top.push_back(describe(search, split));
        }

        const bool is_leaf = split.feature == no_id;
        tree.features.push_back(split.feature);
        tree.values.push_back(is_leaf ? static_cast<float>(search.documents()) : split.threshold);
        tree.counts.push_back(is_leaf ? search.label_counts() : SparseVector());
        if (is_leaf) continue;
        tree.gains.push_back({split.feature, static_cast<float>(std::max(split.gain, 0.0))});
        const std::size_t above = std::ranges::stable_partition(rows, [&](Id row) {
                                      return value_in(data.features[row], split.feature) <= split.threshold;
                                  }).size();
        stack.push_back({rows.last(above), depth + 1, place_in_top, &TreeTop::above});
        stack.push_back({rows.first(rows.size() - above), depth + 1, place_in_top, &TreeTop::below});
    }
    return tree;
}

}  // namespace pandect
