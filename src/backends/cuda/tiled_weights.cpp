#include "backends/cuda/tiled_weights.h"

#include "methods/linear/unpack_weights.h"

namespace pandect::cuda {
namespace {

/// From one weight in this many, a dense row is at most twice a list's size, and needs no atomic addition for each.
constexpr std::size_t dense_from_one_in = 8;

RowSlot append_row(Id feature, IdSpan outputs, std::span<const std::int8_t> values, Id first_output, Id width,
                   std::vector<std::uint32_t>& words) {
    const auto first_word = static_cast<Id>(words.size());
    const bool dense = values.size() > TileMargins::short_list && values.size() * dense_from_one_in >= width;
    if (dense) words.resize(first_word + divide_up(width, 4));
    for (std::size_t at = 0; at < values.size(); ++at) {
        const Id output = outputs[at] - first_output;
        const std::uint32_t byte = static_cast<std::uint8_t>(values[at]);
        if (dense) {
            words[first_word + output / 4] |= byte << output % 4 * 8;
        } else {
            words.push_back(output << 8 | byte);
        }
    }
    return {feature, first_word, static_cast<Id>(dense ? 0 : values.size())};
}

}  // namespace

TiledNode TileLayout::add(const stored::Weights& packed, Id feature_count) {
    const Id all_outputs = packed.biases()->size();
    const auto width_of = [&](Id first) { return std::min(most_tile_outputs, all_outputs - first); };
    std::vector<std::vector<RowSlot>> rows_of_tile(divide_up(all_outputs, most_tile_outputs));
    unpack_weights(packed, feature_count, [&](Id feature, IdSpan outputs, std::span<const std::int8_t> values) {
        while (!outputs.empty()) {
            const Id tile = outputs[0] / most_tile_outputs;
            const Id first = tile * most_tile_outputs;
            const auto count = static_cast<std::size_t>(std::ranges::lower_bound(outputs, first + most_tile_outputs) -
                                                        outputs.begin());
            rows_of_tile[tile].push_back(
                append_row(feature, outputs, values.first(count), first, width_of(first), words));
            outputs = outputs.subspan(count);
            values = values.subspan(count);
        }
    });

    const TiledNode node{.first_tile = static_cast<Id>(tiles.size()),
                         .end_tile = static_cast<Id>(tiles.size() + rows_of_tile.size()),
                         .first_output = static_cast<Id>(biases.size()),
                         .outputs = all_outputs};
    for (Id first = 0; const std::vector<RowSlot>& rows : rows_of_tile) {
        // A warp waits for its longest search, so the table is only half full.
        const Tile tile{static_cast<Id>(slots.size()), static_cast<Id>(2 * rows.size() + 1), node.first_output + first,
                        width_of(first)};
        tiles.push_back(tile);
        slots.resize(slots.size() + tile.slots, {.feature = no_id});
        for (const RowSlot& row : rows) slots[slot_for(row.feature, tile, slots.data())] = row;
        first += most_tile_outputs;
    }
    steps.insert(steps.end(), packed.steps()->begin(), packed.steps()->end());
    biases.insert(biases.end(), packed.biases()->begin(), packed.biases()->end());
    return node;
}

}  // namespace pandect::cuda
