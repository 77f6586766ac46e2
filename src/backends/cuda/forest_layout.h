#pragma once

#include "backends/cuda/tiled_weights.h"
#include "base/bytes.h"

namespace pandect::cuda {

/// Label trees as kernels read them, and bounds on what a search of them can need.
struct ForestLayout {
    /// `scorer` comes from a model that `Model` has accepted.
    ForestLayout(ByteView scorer, Id feature_count);

    TileLayout weights;
    std::vector<TiledNode> nodes;
    Ids targets;  ///< By output: a leaf's label, or another node's child.
    Ids roots;
    Id beam;
    Ids most_children;             ///< By level: that one tree's beam can have. 0 on the last.
    std::size_t most_reached = 0;  ///< Labels over all trees, repeats included.
};

}  // namespace pandect::cuda
