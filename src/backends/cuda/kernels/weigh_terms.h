#pragma once

#include <cmath>

#include "backends/cuda/kernels/block.h"
#include "backends/cuda/kernels/documents.h"
#include "features/weighting.h"

namespace pandect::cuda {

/// One of the vectorizer's feature blocks.
struct FeatureRange {
    Id end;
    float weight;
};

/// Turns counts into TF-IDF, and that into fixed point. One warp takes each document.
struct WeighTerms {
    static constexpr Id threads = 32;
    struct Shared {
        double sums[threads];
    };

    const Entry* counts;
    Weighting weighting;
    const float* idf;
    const FeatureRange* ranges;
    Id range_count;
    Documents documents;

    template <typename Block>
    PANDECT_DEVICE void run(Block& block, Shared& shared) const {
        const Id first = documents.starts[block.index];
        const Id end = documents.starts[block.index + 1];
        double magnitude = 0;
        for (Id range = 0, at = first; range < range_count; ++range) {
            const Id next = range + 1 == range_count ? end : first_reaching(ranges[range].end, at, end);
            magnitude += weigh(block, shared, at, next, ranges[range].weight);
            at = next;
        }

        // 8-bit weights times amounts that sum to under 2^24 fit 32 bits. Rounding adds at most ½ to an amount, and at
        // most doubles it.
        const double whole = greater(0x1p24 - (end - first), 0x1p23) - 1;
        const double scale = magnitude > 0 ? whole / magnitude : 0;
        block.each([&](Id thread) {
            if (thread == 0) documents.units[block.index] = static_cast<float>(magnitude / whole);
            for (Id at = first + thread; at < end; at += threads) {
                documents.features[at] = counts[at].index;
                documents.amounts[at] = static_cast<std::int32_t>(std::rint(documents.values[at] * scale));
            }
        });
    }

    PANDECT_DEVICE Id first_reaching(Id feature, Id first, Id end) const {
        while (first < end) {
            const Id middle = first + (end - first) / 2;
            if (counts[middle].index < feature) {
                first = middle + 1;
            } else {
                end = middle;
            }
        }
        return first;
    }

    /// Returns the sum of the values' sizes.
    template <typename Block>
    PANDECT_DEVICE double weigh(Block& block, Shared& shared, Id first, Id end, float weight) const {
        const bool has_idf = weighting != Weighting::counts && weighting != Weighting::given;
        const double squares = sum_over(block, shared.sums, [&](Id thread) {
            double sum = 0;
            for (Id at = first + thread; at < end; at += threads) {
                const Entry count = counts[at];
                const float value = term_frequency(weighting, count.value) * (has_idf ? idf[count.index] : 1);
                documents.values[at] = value;
                sum += static_cast<double>(value) * value;
            }
            return sum;
        });
        float factor = weighting == Weighting::counts ? weight : 1;
        if (has_idf && squares > 0) factor = static_cast<float>(weight / std::sqrt(squares));
        return sum_over(block, shared.sums, [&](Id thread) {
            double sum = 0;
            for (Id at = first + thread; at < end; at += threads) {
                documents.values[at] *= factor;
                sum += std::fabs(documents.values[at]);
            }
            return sum;
        });
    }
};

}  // namespace pandect::cuda
