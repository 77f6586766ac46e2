#pragma once

#include <cmath>

#include "backends/cuda/kernels/train_pass.h"

namespace pandect::cuda {

/// Lists the trained weights that survive pruning, so that dense ones never leave the device. A thread takes a slice
/// of one classifier's features. The first launch counts, and the second writes where the counts say.
struct CollectWeights {
    static constexpr Id threads = 256;
    static constexpr Id slice_features = 1024;
    struct Shared {};

    const float* weights;
    Id feature_count;
    Id slices;
    Id groups;
    float prune;
    std::size_t* places;  ///< By classifier and slice: how many are kept, or in the second launch where they start.
    Entry* kept;          ///< Null in the first launch.

    template <typename Block>
    PANDECT_DEVICE void run(Block& block, Shared& /*shared*/) const {
        block.each([&](Id thread) {
            const std::size_t team = (std::size_t{block.index} * threads + thread) / lanes;
            const std::size_t group = team / slices;
            if (group >= groups) return;
            const auto slice = static_cast<Id>(team % slices);
            const Id lane = thread % lanes;
            std::size_t& place = places[(group * lanes + lane) * slices + slice];

            std::size_t next = kept == nullptr ? 0 : place;
            const Id end = lesser((slice + 1) * slice_features, feature_count);
            for (Id feature = slice * slice_features; feature < end; ++feature) {
                const float weight = weights[(group * feature_count + feature) * lanes + lane];
                if (weight == 0 || std::fabs(weight) < prune) continue;
                if (kept != nullptr) kept[next] = {feature, weight};
                ++next;
            }
            if (kept == nullptr) place = next;
        });
    }
};

}  // namespace pandect::cuda
