#pragma once

#include <cstdint>
#include <vector>

#include "methods/linear/row_index.h"

namespace pandect {

namespace stored {
struct Weights;
}

/// Groups of sibling classifiers in 8 bits, laid out by feature, so that one walk over a document scores a group.
/// Scoring waits mostly for memory. A common feature has a row in each matrix that weighs it. A rare one would cost a
/// cache miss in each for nothing, so it has one list for them all, which is read once for a document.
class WeightMatrices {
public:
    WeightMatrices(std::span<const stored::Weights* const> packed, Id feature_count);

    Id outputs(Id matrix) const { return matrices_[matrix].outputs; }

    /// One document, ready to be scored by any of the matrices.
    class Reading {
    public:
        Reading(const WeightMatrices& weights, SparseRow features);
        ~Reading();
        Reading(const Reading&) = delete;
        Reading& operator=(const Reading&) = delete;

        /// w·x + b for each classifier.
        std::vector<float> margins(Id matrix_number) const;

    private:
        const WeightMatrices& weights_;
        SparseRow features_;
        SparseVector common_;      ///< By their numbers among the common features.
        std::vector<float> sums_;  ///< Of the listed weights, for the outputs of all matrices.
        std::size_t listed_ = 0;
    };

    /// The terms of one classifier's w·x that are not zero.
    SparseVector contributions(SparseRow features, Id matrix_number, Id output) const;

private:
    /// A row of up to four weights. One size needs no table of starts, and no loop whose end must be guessed.
    struct Quad {
        std::array<std::uint8_t, 4> outputs;
        std::array<std::int8_t, 4> values;

        static Quad of(Id feature, IdSpan outputs, std::span<const std::int8_t> values);
    };

    struct Posting {
        std::uint32_t output : 24;  ///< Counted through all matrices.
        std::int32_t value : 8;
    };

    struct Feature {
        Id first_posting = 0;
        Id common = no_id;
    };

    enum class Form : std::uint8_t { dense, quad, listed };

    struct Matrix {
        Id first_output;
        Id outputs;
        std::size_t first_dense_byte = 0;
        std::size_t first_quad = 0;
        RowIndex index;

        std::size_t width() const;
        std::size_t stride() const;
    };

    Form form_of(const Matrix& matrix, Id feature, std::size_t weights) const;
    Id number_common_features(std::span<const stored::Weights* const> packed);
    void make_room(std::span<const stored::Weights* const> packed);
    void fill(Matrix& matrix, const stored::Weights& packed, Id common_count);

    Id feature_count() const { return static_cast<Id>(features_.size() - 1); }
    std::span<const Posting> postings_of(Id feature) const {
        return {postings_.data() + features_[feature].first_posting,
                postings_.data() + features_[feature + 1].first_posting};
    }

    std::vector<Matrix> matrices_;
    std::vector<float> biases_;
    std::vector<float> steps_;
    LargeVector<Feature> features_;  ///< And one more, where the last list ends.
    LargeVector<Posting> postings_;
    LargeVector<std::int8_t> dense_rows_;
    LargeVector<Quad> quads_;
};

}  // namespace pandect
