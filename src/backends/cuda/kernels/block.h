#pragma once

#include "base/sparse.h"

/// A kernel is a struct of arguments with `threads`, a `Shared` struct and `run(block, shared)`. It is written against
/// this much of a block, so that the tests can run the same body on the host:
///
///   block.index              The block's number in the launch.
///   block.each(phase)        Calls `phase(thread)` in every thread, and then waits for all of them.
///   block.read(value)        A shared value, as every thread saw it before any could change it.
///   block.add(sum, amount)   Atomic. Returns the earlier sum.
///   block.claim(slot, key)   Atomic. Stores `key` if the slot holds 0, and returns what it held.
///
/// All threads take one path between phases. There they write nothing, and use `read` for what a phase writes.
#ifdef __CUDACC__
#define PANDECT_DEVICE __device__ __forceinline__
#else
#define PANDECT_DEVICE inline
#endif

namespace pandect::cuda {

template <typename Number>
PANDECT_DEVICE Number lesser(Number left, Number right) {
    return left < right ? left : right;
}

template <typename Number>
PANDECT_DEVICE Number greater(Number left, Number right) {
    return left < right ? right : left;
}

/// The sum of `part(thread)` over the block, in a fixed order.
template <typename Block, typename Part, unsigned Threads>
PANDECT_DEVICE double sum_over(Block& block, double (&scratch)[Threads], const Part& part) {
    static_assert((Threads & (Threads - 1)) == 0);
    block.each([&](Id thread) { scratch[thread] = part(thread); });
    for (Id half = Threads / 2; half > 0; half /= 2) {
        block.each([&](Id thread) {
            if (thread < half) scratch[thread] += scratch[thread + half];
        });
    }
    return block.read(scratch[0]);
}

}  // namespace pandect::cuda
