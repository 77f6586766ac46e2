#pragma once

#include "backends/cuda/kernels/label_sums.h"
#include "backends/cuda/kernels/tile_margins.h"

namespace pandect::cuda {

struct TiledNode {
    Id first_tile;
    Id end_tile;
    Id first_output;
    Id outputs;
    bool is_leaf;
};

/// One level of a beam search. There is a list for each tree of each document, and a block for each place in it.
struct ExpandBeam {
    static constexpr Id threads = TileMargins::threads;
    struct Shared {
        TileMargins::Shared tile;
        Id first_place;
    };

    TileMargins margins;
    const TiledNode* nodes;
    const Id* targets;  ///< By output: a leaf's label, or another node's child.
    Id trees;
    const Id* roots;  ///< Given on the top level, where `beam` holds nothing.
    Lists beam;
    Lists children;  ///< Their sizes start at 0.
    LabelSums labels;

    template <typename Block>
    PANDECT_DEVICE void run(Block& block, Shared& shared) const {
        const Id list = block.index / beam.room;
        const Id place = block.index % beam.room;
        if (place >= beam.size(list)) return;
        const TiledNode node = nodes[roots != nullptr ? roots[list % trees] : beam.id(list, place)];
        const float path_score = roots != nullptr ? 0 : beam.score(list, place);
        const Id document = list / trees;

        block.each([&](Id thread) {
            if (thread == 0 && !node.is_leaf) shared.first_place = block.add(children.sizes[list], node.outputs);
        });
        for (Id tile = node.first_tile; tile < node.end_tile; ++tile) {
            margins.find(block, shared.tile, document, tile, [&](Id output, float margin) {
                const float score = path_score_after(path_score, margin);
                if (node.is_leaf) {
                    labels.add(block, document, targets[output], chance_of(score));
                } else {
                    children.set(list, shared.first_place + output - node.first_output, targets[output], score);
                }
            });
        }
    }
};

}  // namespace pandect::cuda
