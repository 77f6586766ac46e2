#pragma once

#include <cstdint>
#include <span>

#include "base/sparse.h"

namespace pandect {

/// Classifiers trained together. A pass waits mostly for memory, and finds a feature's weights in all of them at once.
inline constexpr std::size_t lane_count = 32;

/// Bit `i` speaks for lane `i`.
using LaneMask = std::uint32_t;

struct alignas(64) Lanes {
    float of[lane_count] = {};
};

/// Weights from -8 to 8 in fixed point, which fill one cache line. They need features from 0 to 1.
struct alignas(64) CoarseLanes {
    static constexpr float steps_in_one = 4096;

    std::int16_t of[lane_count] = {};
};

/// One document's part in the dual problems.
struct DualRow {
    Lanes alpha;
    SparseRow features;
    LaneMask member = 0;
    LaneMask positive = 0;
    float diagonal = 0;  ///< 1 / 2C for the squared hinge, 0 for the hinge.
    float ceiling = 0;   ///< The bound on alpha: none for the squared hinge, C for the hinge.
    float step = 0;      ///< 1 / (|x|² + bias feature² + diagonal).
};

/// What a pass found of a document.
struct LastVisit {
    float movement = 0;  ///< The largest change of alpha in any lane.
    bool is_in_use = false;
};

/// The classifiers while they are trained. `Weights` is `Lanes` or `CoarseLanes`.
template <typename Weights>
struct LaneModel {
    LargeVector<Weights> weights;
    Lanes bias;
};

/// These are compiled for both kinds of weights. Lanes never mix and sums have one order, so every instruction set
/// gives the same bits.
template <typename Weights>
struct LaneKernels {
    /// One sweep of dual coordinate descent (Hsieh et al., 2008) over `order`, in all lanes at once. A document that is
    /// not in use stays so unless it lies more than `leniency` within the margin.
    /// Returns the widest spread of projected gradients in any lane, which is 0 at the optimum.
    static float run_pass(std::span<DualRow> rows, IdSpan order, float leniency, LaneModel<Weights>& model,
                          std::span<LastVisit> visits);

    /// Takes a document's part out of the weights.
    static void withdraw(const DualRow& row, LaneModel<Weights>& model);

    /// For each feature whose bit is set: appends its weights of at least `prune` to their lanes' lists, and zeroes it.
    static void drain(std::span<const std::uint64_t> features, std::span<Weights> weights, float prune,
                      std::span<SparseVector, lane_count> lists);
};

}  // namespace pandect
