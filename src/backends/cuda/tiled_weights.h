#pragma once

#include "backends/cuda/buffer.h"

namespace pandect::stored {
struct Weights;
}

namespace pandect::cuda {

/// Stored weights, cut into the tiles that kernels read.
struct TileLayout {
    std::vector<Tile> tiles;
    std::vector<RowSlot> slots;
    std::vector<std::uint32_t> words;
    std::vector<float> steps;
    std::vector<float> biases;

    /// Returns where the classifiers went. Throws if they are damaged.
    TiledNode add(const stored::Weights& packed, Id feature_count);
};

/// The memory behind `Tiles`.
class TiledWeights {
public:
    TiledWeights(Device& device, const TileLayout& layout)
        : tiles_(device, layout.tiles),
          slots_(device, layout.slots),
          words_(device, layout.words),
          steps_(device, layout.steps),
          biases_(device, layout.biases) {}

    Tiles view() const { return {tiles_.data(), slots_.data(), words_.data(), steps_.data(), biases_.data()}; }

private:
    Buffer<Tile> tiles_;
    Buffer<RowSlot> slots_;
    Buffer<std::uint32_t> words_;
    Buffer<float> steps_;
    Buffer<float> biases_;
};

}  // namespace pandect::cuda
