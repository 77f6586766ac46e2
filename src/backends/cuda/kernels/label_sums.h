#pragma once

#include "backends/cuda/kernels/lists.h"
#include "methods/tree/path_score.h"

namespace pandect::cuda {

/// For each document, a hash table of its labels' chances, summed over the trees. It starts as all zeros.
struct LabelSums {
    Id room;
    Id* keys;  ///< A label plus one.
    double* sums;

    template <typename Block>
    PANDECT_DEVICE void add(Block& block, Id document, Id label, double chance) const {
        const std::size_t first = std::size_t{document} * room;
        for (Id at = label % room;; at = at + 1 == room ? 0 : at + 1) {
            const Id held = block.claim(keys[first + at], label + 1);
            if (held != 0 && held != label + 1) continue;
            block.add(sums[first + at], chance);
            return;
        }
    }
};

/// Lists the labels that any tree reached, with their margins. A block takes each document.
struct ListReached {
    static constexpr Id threads = 256;
    struct Shared {
        Id size;
    };

    LabelSums table;
    Id trees;
    Lists reached;

    template <typename Block>
    PANDECT_DEVICE void run(Block& block, Shared& shared) const {
        const std::size_t first = std::size_t{block.index} * table.room;
        block.each([&](Id thread) {
            if (thread == 0) shared.size = 0;
        });
        block.each([&](Id thread) {
            for (std::size_t at = first + thread; at < first + table.room; at += threads) {
                const Id key = table.keys[at];
                if (key != 0)
                    reached.set(block.index, block.add(shared.size, 1U), key - 1,
                                margin_of_chances(table.sums[at], trees));
            }
        });
        block.each([&](Id thread) {
            if (thread == 0) reached.sizes[block.index] = shared.size;
        });
    }
};

}  // namespace pandect::cuda
