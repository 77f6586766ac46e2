#pragma once

#include <cstdint>
#include <vector>

#include "base/sparse.h"

namespace pandect {

namespace stored {
struct Weights;
}

/// Sibling classifiers in 8 bits, laid out by feature, so that one walk over a document scores them all.
/// A feature that many of them weigh has a dense row, which is added with SIMD; the others have a list.
class WeightMatrix {
public:
    WeightMatrix(const stored::Weights& packed, Id feature_count);

    Id outputs() const { return static_cast<Id>(biases_.size()); }

    /// w·x + b for each classifier.
    std::vector<float> margins(SparseRow features) const;

    /// The terms of one classifier's w·x that are not zero.
    SparseVector contributions(SparseRow features, Id output) const;

private:
    struct Slot {
        Id feature = no_id;
        std::uint32_t start = 0;
        std::uint32_t count = 0;  ///< Of postings; 0 for a dense row, whose number is `start`.
    };

    struct Posting {
        std::uint32_t output : 24;
        std::int32_t value : 8;
    };

    std::size_t slot_for(Id feature) const;

    std::vector<float> biases_;
    std::vector<float> steps_;
    std::size_t width_;
    std::vector<Slot> slots_;  ///< A hash table, since a node of a tree uses few of the features.
    int hash_shift_;
    std::vector<std::int8_t> dense_rows_;
    std::vector<Posting> postings_;
};

}  // namespace pandect
