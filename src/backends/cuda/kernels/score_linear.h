#pragma once

#include "backends/cuda/kernels/lists.h"
#include "backends/cuda/kernels/tile_margins.h"

namespace pandect::cuda {

/// Every classifier's margin. A block takes each pair of a tile and a document.
struct ScoreLinear {
    static constexpr Id threads = TileMargins::threads;
    using Shared = TileMargins::Shared;

    TileMargins margins;
    Lists scored;

    template <typename Block>
    PANDECT_DEVICE void run(Block& block, Shared& shared) const {
        // Blocks that run at one time then share a tile, whose common rows stay in cache.
        const Id document = block.index % scored.count;
        margins.find(block, shared, document, block.index / scored.count,
                     [&](Id output, float margin) { scored.scores[scored.at(document, output)] = margin; });
    }
};

}  // namespace pandect::cuda
