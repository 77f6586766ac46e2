#pragma once

#include <cstdint>
#include <cstring>

#include "backends/cuda/kernels/lists.h"

namespace pandect::cuda {

/// Greater for an item that `ranks_before` another. No two ids share a key, so there is always one right selection.
PANDECT_DEVICE std::uint64_t rank_key(Id id, float score) {
    const float without_minus_zero = score + 0.0F;
    std::uint32_t bits = 0;
    std::memcpy(&bits, &without_minus_zero, sizeof bits);
    const std::uint32_t sign = 1U << 31;
    return std::uint64_t{(bits & sign) != 0 ? ~bits : bits | sign} << 32 | ~id;
}

/// Copies as many of each list's best as `best` has room for, in no order. A block takes each list.
/// It finds the cut a byte at a time, which takes about three passes however many items are wanted.
struct SelectBest {
    static constexpr Id threads = 256;
    static constexpr Id group_size = 16;

    /// The best are those from `key` up, once `missing` is 0. Until then, so many more begin with the bytes of `key`.
    struct Cut {
        std::uint64_t key;
        Id missing;
    };
    struct Shared {
        Id bins[threads];
        Id groups[threads / group_size];
        Cut cut;
        Id taken;
    };

    Lists all;
    Lists best;

    template <typename Block>
    PANDECT_DEVICE void run(Block& block, Shared& shared) const {
        const Id list = block.index;
        const Id size = all.size(list);
        Cut cut{0, size > best.room ? best.room : 0};
        for (int shift = 56; cut.missing > 0 && shift >= 0; shift -= 8) cut = refine(block, shared, cut, shift);

        block.each([&](Id thread) {
            if (thread != 0) return;
            shared.taken = 0;
            best.sizes[list] = lesser(size, best.room);
        });
        block.each([&](Id thread) {
            for (Id place = thread; place < size; place += threads) {
                const Id id = all.id(list, place);
                const float score = all.score(list, place);
                if (rank_key(id, score) >= cut.key) best.set(list, block.add(shared.taken, 1U), id, score);
            }
        });
    }

    template <typename Block>
    PANDECT_DEVICE Cut refine(Block& block, Shared& shared, Cut cut, int shift) const {
        const Id list = block.index;
        const Id size = all.size(list);
        block.each([&](Id bin) { shared.bins[bin] = 0; });
        block.each([&](Id thread) {
            for (Id place = thread; place < size; place += threads) {
                const std::uint64_t bin = (rank_key(all.id(list, place), all.score(list, place)) ^ cut.key) >> shift;
                if (bin < threads) block.add(shared.bins[bin], 1U);
            }
        });
        block.each([&](Id group) {
            if (group >= threads / group_size) return;
            Id sum = 0;
            for (Id bin = 0; bin < group_size; ++bin) sum += shared.bins[group * group_size + bin];
            shared.groups[group] = sum;
        });
        block.each([&](Id bin) {
            const Id own = shared.bins[bin];
            if (own == 0) return;
            Id above = 0;
            for (Id other = bin + 1; other % group_size != 0; ++other) above += shared.bins[other];
            for (Id group = bin / group_size + 1; group < threads / group_size; ++group) above += shared.groups[group];
            if (above >= cut.missing || above + own < cut.missing) return;
            shared.cut = {cut.key | std::uint64_t{bin} << shift, above + own == cut.missing ? 0 : cut.missing - above};
        });
        return block.read(shared.cut);
    }
};

}  // namespace pandect::cuda
