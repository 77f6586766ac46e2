#pragma once

#include <cstdint>
#include <vector>

#include "base/sparse.h"

namespace pandect {

namespace stored {
struct Weights;
}

/// One classifier for each label in 8 bits, laid out by feature, so that one walk over a document scores them all.
/// Common labels come first, and have most of the weights. So a feature's row begins dense, and ends as a list.
class LinearWeights {
public:
    LinearWeights(const stored::Weights& packed, Id feature_count);

    Id outputs() const { return static_cast<Id>(biases_.size()); }

    /// w·x + b for each classifier.
    std::vector<float> margins(SparseRow features) const;

    /// For each part of one document in turn, the margins of only these outputs, which rise.
    std::vector<float> margins(std::span<const SparseRow> parts, IdSpan outputs) const;

    /// The terms of one classifier's w·x that are not zero.
    SparseVector contributions(SparseRow features, Id output) const;

private:
    struct Posting {
        std::uint32_t output : 24;
        std::int32_t value : 8;
    };

    struct RowStart {
        std::size_t dense = 0;
        std::size_t listed = 0;
    };

    struct Row {
        std::span<const std::int8_t> dense;
        std::span<const Posting> listed;
    };

    Row row_of(Id feature) const {
        const RowStart begin = starts_[feature];
        const RowStart end = starts_[feature + 1];
        return {{dense_.data() + begin.dense, dense_.data() + end.dense},
                {listed_.data() + begin.listed, listed_.data() + end.listed}};
    }

    /// All are looked up first, so that the waits for memory overlap.
    std::vector<Row> rows_of(SparseRow features) const;

    std::vector<float> biases_;
    std::vector<float> steps_;
    std::size_t granule_;  ///< A row's dense part is a multiple of this.
    LargeVector<RowStart> starts_;
    LargeVector<std::int8_t> dense_;
    LargeVector<Posting> listed_;
};

}  // namespace pandect
