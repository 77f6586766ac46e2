#pragma once

#include <cstdint>

#include "base/host_device.h"
#include "base/sparse.h"

namespace pandect::cuda {

/// So many sums fit in shared memory with every block that a multiprocessor can hold.
inline constexpr Id most_tile_outputs = 1024;

/// Sibling classifiers that one block scores: a node of a tree, or a part of a wider matrix.
struct Tile {
    Id first_slot;
    Id slots;  ///< Of its hash table of features. At least one is empty.
    Id first_output;
    Id outputs;
};

/// A feature's weights in one tile.
struct RowSlot {
    Id feature;
    Id first_word;
    Id listed;  ///< Words of `output << 8 | weight`. With 0 the row is dense instead, at four weights a word.
};

struct Tiles {
    const Tile* tiles;
    const RowSlot* slots;
    const std::uint32_t* words;
    const float* steps;  ///< This and the next are by output, over all tiles.
    const float* biases;
};

/// The slot that holds the feature, or the empty one where it belongs.
PANDECT_HOST_DEVICE inline Id slot_for(Id feature, const Tile& tile, const RowSlot* slots) {
    const std::uint32_t hash = feature * 0x9E3779B1U;
    auto at = static_cast<Id>(std::uint64_t{hash} * tile.slots >> 32);
    while (true) {
        const Id held = slots[tile.first_slot + at].feature;
        if (held == feature || held == no_id) return tile.first_slot + at;
        at = at + 1 == tile.slots ? 0 : at + 1;
    }
}

}  // namespace pandect::cuda
