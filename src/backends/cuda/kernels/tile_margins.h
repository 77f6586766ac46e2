#pragma once

#include "backends/cuda/kernels/block.h"
#include "backends/cuda/kernels/documents.h"
#include "backends/cuda/kernels/tiles.h"

namespace pandect::cuda {

/// A block's work on one document and one tile. Each thread looks up a feature, and then all share out the rows found.
struct TileMargins {
    static constexpr Id threads = 128;
    /// The thread that finds a list this short adds it too.
    static constexpr Id short_list = 4;
    /// Longer lists go to teams that read a 32-byte sector at a time.
    static constexpr Id team_size = 8;

    struct FoundRow {
        Id first_word;
        Id listed;
        std::int32_t amount;
    };
    struct Shared {
        std::int32_t sums[most_tile_outputs];
        FoundRow found[threads];  ///< Dense rows from the front, and lists from the back.
        Id dense_rows;
        Id lists;
    };

    Tiles weights;
    Documents documents;

    /// Calls `take(output, margin)` in some thread for each of the tile's outputs, as numbered over all tiles.
    template <typename Block, typename Take>
    PANDECT_DEVICE void find(Block& block, Shared& shared, Id document, Id tile_number, const Take& take) const {
        const Tile tile = weights.tiles[tile_number];
        const Id row_words = (tile.outputs + 3) / 4;
        block.each([&](Id thread) {
            for (Id output = thread; output < row_words * 4; output += threads) shared.sums[output] = 0;
        });
        const Id end = documents.starts[document + 1];
        for (Id first = documents.starts[document]; first < end; first += threads) {
            block.each([&](Id thread) {
                if (thread == 0) shared.dense_rows = shared.lists = 0;
            });
            block.each([&](Id thread) {
                if (first + thread < end) look_up(block, shared, tile, first + thread);
            });
            block.each([&](Id thread) {
                add_dense_rows(block, shared, row_words, thread);
                for (Id list = thread / team_size; list < shared.lists; list += threads / team_size) {
                    add_list(block, shared, shared.found[threads - 1 - list], thread % team_size, team_size);
                }
            });
        }
        const float unit = documents.units[document];
        block.each([&](Id thread) {
            for (Id own = thread; own < tile.outputs; own += threads) {
                const Id output = tile.first_output + own;
                take(output,
                     static_cast<float>(shared.sums[own]) * unit * weights.steps[output] + weights.biases[output]);
            }
        });
    }

    template <typename Block>
    PANDECT_DEVICE void look_up(Block& block, Shared& shared, const Tile& tile, Id entry) const {
        const RowSlot slot = weights.slots[slot_for(documents.features[entry], tile, weights.slots)];
        if (slot.feature == no_id) return;
        const FoundRow row{slot.first_word, slot.listed, documents.amounts[entry]};
        if (row.listed == 0) {
            shared.found[block.add(shared.dense_rows, 1U)] = row;
        } else if (row.listed > short_list) {
            shared.found[threads - 1 - block.add(shared.lists, 1U)] = row;
        } else {
            add_list(block, shared, row, 0, 1);
        }
    }

    template <typename Block>
    PANDECT_DEVICE void add_list(Block& block, Shared& shared, FoundRow row, Id first, Id stride) const {
        for (Id at = first; at < row.listed; at += stride) {
            const std::uint32_t word = weights.words[row.first_word + at];
            block.add(shared.sums[word >> 8], row.amount * static_cast<std::int8_t>(word));
        }
    }

    /// A thread keeps the sums of one word's columns in registers. Narrow rows are shared out among several teams.
    template <typename Block>
    PANDECT_DEVICE void add_dense_rows(Block& block, Shared& shared, Id row_words, Id thread) const {
        const Id teams = lesser(greater(threads / row_words, 1U), shared.dense_rows);
        const Id rows = shared.dense_rows;
        for (Id job = thread; job < teams * row_words; job += threads) {
            const Id column = job % row_words;
            std::int32_t sums[4] = {};
            for (Id row = job / row_words; row < rows; row += teams) {
                const std::uint32_t word = weights.words[shared.found[row].first_word + column];
                const std::int32_t amount = shared.found[row].amount;
                for (Id byte = 0; byte < 4; ++byte) sums[byte] += amount * static_cast<std::int8_t>(word >> 8 * byte);
            }
            for (Id byte = 0; byte < 4; ++byte) block.add(shared.sums[column * 4 + byte], sums[byte]);
        }
    }
};

}  // namespace pandect::cuda
