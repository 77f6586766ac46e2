#include "backends/cuda/forest_layout.h"

#include <algorithm>
#include <numeric>

#include "base/flat.h"
#include "label_tree_generated.h"

namespace pandect::cuda {
namespace {

/// The outputs of the widest leaves, or of the widest other nodes, that one beam can hold.
Id most_outputs(std::span<const TiledNode> level, bool of_leaves, Id beam) {
    Ids widths;
    for (const TiledNode& node : level) {
        if (node.is_leaf == of_leaves) widths.push_back(node.outputs);
    }
    std::ranges::sort(widths, std::greater{});
    widths.resize(std::min<std::size_t>(widths.size(), beam));
    return std::accumulate(widths.begin(), widths.end(), Id{0});
}

}  // namespace

ForestLayout::ForestLayout(ByteView scorer, Id feature_count) {
    const auto& forest = verified_root<stored::Forest>(scorer, "label tree");
    beam = forest.beam();
    for (const stored::Tree* tree : *forest.trees()) {
        Id level_start = roots.emplace_back(static_cast<Id>(nodes.size()));
        Id next_child = level_start + 1;
        Id level_end = next_child;
        std::size_t depth = 0;
        for (const stored::Node* packed : *tree->nodes()) {
            const IdSpan labels = view_of(packed->labels());
            TiledNode& node = nodes.emplace_back(weights.add(*packed->weights(), feature_count));
            node.is_leaf = !labels.empty();
            for (Id output = 0; output < node.outputs; ++output)
                targets.push_back(node.is_leaf ? labels[output] : next_child++);
            if (nodes.size() < level_end) continue;

            const auto level = std::span(nodes).subspan(level_start);
            if (depth == most_children.size()) most_children.push_back(0);
            most_children[depth] = std::max(most_children[depth], most_outputs(level, false, beam));
            most_reached += most_outputs(level, true, beam);
            level_start = level_end;
            level_end = next_child;
            ++depth;
        }
    }
}

}  // namespace pandect::cuda
