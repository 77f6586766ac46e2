#pragma once

#include <cfloat>
#include <cstdint>

#include "backends/cuda/kernels/block.h"
#include "solver/dual_terms.h"
#include "solver/resting.h"

namespace pandect::cuda {

/// Labels that train together: half a warp.
inline constexpr Id lanes = 16;

struct TrainingRow {
    std::size_t first_entry;
    Id entries;
    DualTerms terms;
};

/// What a group of sixteen classifiers keeps between passes, besides its weights. It starts as all zeros.
struct GroupState {
    float biases[lanes];
    bool may_rest;  ///< Whether the next pass leaves out the documents that are not due.
    bool is_done;
};

/// One sweep of dual coordinate descent, as `LaneKernels::run_pass` makes it. A block takes each group of sixteen
/// labels.
///
/// A half-warp is the sixteen lanes, and reads a feature's weights in one access. Documents must come one after
/// another, so the block's half-warps share out the features of each, and their reads from memory overlap.
struct TrainPass {
    static constexpr Id threads = 256;
    static constexpr Id teams = threads / lanes;
    static constexpr Id reads_in_flight = 8;

    struct Visit {
        TrainingRow row;
        std::size_t place;  ///< In the arrays that are by group and row.
        std::uint16_t positive;
        bool is_due;
    };
    struct Lane {
        float bias;
        float alpha;
        float change;
        float clearance;
        float highest;  ///< Of the pass's projected gradients.
        float lowest;
    };
    struct Shared {
        Visit visits[threads];
        float partial_margins[threads];
        Lane of[lanes];
        Id rested;
    };

    const Entry* entries;
    const TrainingRow* rows;
    const Id* order;
    Id row_count;
    Id feature_count;
    Id labels;  ///< The last group may have lanes to spare.
    std::uint32_t pass;
    float tolerance;
    const std::uint16_t* positives;  ///< By group and row, with a bit for each lane.
    std::uint32_t* next_visits;      ///< By group and row.
    float* alphas;                   ///< By group, row and lane.
    float* weights;                  ///< By group, feature and lane.
    GroupState* groups;

    template <typename Block>
    PANDECT_DEVICE void run(Block& block, Shared& shared) const {
        GroupState& group = groups[block.index];
        if (block.read(group.is_done)) return;
        block.each([&](Id thread) {
            if (thread < lanes) shared.of[thread] = {.bias = group.biases[thread]};
            if (thread == 0) shared.rested = 0;
        });
        for (Id first = 0; first < row_count; first += threads) {
            const Id count = lesser(threads, row_count - first);
            block.each([&](Id thread) {
                if (thread >= count) return;
                const Id row = order[first + thread];
                const std::size_t place = std::size_t{block.index} * row_count + row;
                shared.visits[thread] = {rows[row], place, positives[place],
                                         !group.may_rest || next_visits[place] <= pass};
            });
            for (Id at = 0; at < count; ++at) {
                if (block.read(shared.visits[at].is_due)) visit(block, shared, shared.visits[at]);
            }
            block.each([&](Id thread) {
                if (thread < count && !shared.visits[thread].is_due) block.add(shared.rested, 1U);
            });
        }
        block.each([&](Id thread) {
            if (thread < lanes) group.biases[thread] = shared.of[thread].bias;
            if (thread != 0) return;
            bool settled = true;
            for (const Lane& lane : shared.of) settled = settled && lane.highest - lane.lowest <= tolerance;
            group.is_done = settled && shared.rested == 0;
            group.may_rest = !settled;
        });
    }

    template <typename Block>
    PANDECT_DEVICE void visit(Block& block, Shared& shared, const Visit& document) const {
        float* own_weights = weights + std::size_t{block.index} * feature_count * lanes;
        block.each([&](Id thread) {
            const float alpha = thread < lanes ? alphas[document.place * lanes + thread] : 0;
            float sum = 0;
            for_each_entry(document.row, thread / lanes, [&](Entry entry) {
                sum += entry.value * own_weights[std::size_t{entry.index} * lanes + thread % lanes];
            });
            shared.partial_margins[thread] = sum;
            if (thread < lanes) shared.of[thread].alpha = alpha;
        });
        block.each([&](Id lane) {
            if (lane < lanes) step(shared, document, lane, block.index * lanes + lane < labels);
        });
        block.each([&](Id thread) {
            if (thread == threads - 1) {
                float clearance = FLT_MAX;
                for (const Lane& lane : shared.of) clearance = lesser(clearance, lane.clearance);
                next_visits[document.place] = next_visit_after(pass, rest_by_clearance(clearance));
            }
            const float change = shared.of[thread % lanes].change;
            if (change == 0) return;
            // No other thread has these weights. An atomic addition just need not wait for the old value.
            for_each_entry(document.row, thread / lanes, [&](Entry entry) {
                if (entry.value != 0)
                    block.add(own_weights[std::size_t{entry.index} * lanes + thread % lanes], entry.value * change);
            });
        });
    }

    /// A team's share of the row, padded with zeros so that no branch stands between the reads.
    template <typename Take>
    PANDECT_DEVICE void for_each_entry(TrainingRow row, Id team, const Take& take) const {
        for (Id first = team; first < row.entries; first += reads_in_flight * teams) {
            Entry read[reads_in_flight];
            for (Id turn = 0; turn < reads_in_flight; ++turn) {
                const Id at = first + turn * teams;
                read[turn] = entries[row.first_entry + (at < row.entries ? at : first)];
                if (at >= row.entries) read[turn].value = 0;
            }
            for (const Entry entry : read) take(entry);
        }
    }

    PANDECT_DEVICE void step(Shared& shared, const Visit& document, Id number, bool is_used) const {
        Lane& lane = shared.of[number];
        lane.change = 0;
        lane.clearance = FLT_MAX;
        if (!is_used) return;
        float margin = lane.bias;
        for (Id team = 0; team < teams; ++team) margin += shared.partial_margins[team * lanes + number];

        const DualTerms terms = document.row.terms;
        const float target = (document.positive >> number & 1) != 0 ? 1 : -1;
        const float slack = target * margin - 1;
        const float gradient = slack + terms.diagonal * lane.alpha;
        const float next = lesser(greater(lane.alpha - terms.step * gradient, 0.0F), terms.ceiling);
        lane.clearance = next > 0 ? 0 : slack;
        if (next == lane.alpha) return;
        lane.highest = greater(lane.highest, gradient);
        lane.lowest = lesser(lane.lowest, gradient);
        lane.change = (next - lane.alpha) * target;
        lane.bias += lane.change;
        alphas[document.place * lanes + number] = next;
    }
};

}  // namespace pandect::cuda
