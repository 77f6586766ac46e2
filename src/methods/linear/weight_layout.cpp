// Lays stored weights out in memory. weight_matrices.cpp scores with them.
#include <utility>

#include "methods/linear/add_rows.h"
#include "methods/linear/unpack_weights.h"
#include "methods/linear/weight_matrices.h"

namespace pandect {
namespace {

constexpr std::size_t cache_line = 64;
constexpr std::size_t widest_with_quads = 256;
constexpr std::size_t longest_list_of_a_rare_feature = 128;
constexpr std::size_t outputs_for_each_listed_weight = 40;

std::size_t round_up(std::size_t size, std::size_t multiple) { return (size + multiple - 1) / multiple * multiple; }

}  // namespace

std::size_t WeightMatrices::Matrix::width() const { return padded_width(outputs); }

/// A row lies in as few cache lines as it can.
std::size_t WeightMatrices::Matrix::stride() const {
    return width() <= cache_line / 2 ? width() : round_up(outputs, cache_line);
}

WeightMatrices::Quad WeightMatrices::Quad::of(Id feature, IdSpan outputs, std::span<const std::int8_t> values) {
    Quad quad{};
    // The zeros are spread over the outputs, so that their additions do not wait for each other.
    for (std::size_t at = 0; at < quad.outputs.size(); ++at) {
        quad.outputs[at] = static_cast<std::uint8_t>((std::size_t{feature} * 4 + at) % dense_row_multiple);
    }
    for (std::size_t at = 0; at < values.size(); ++at) {
        quad.outputs[at] = static_cast<std::uint8_t>(outputs[at]);
        quad.values[at] = values[at];
    }
    return quad;
}

inline WeightMatrices::Form WeightMatrices::form_of(const Matrix& matrix, Id feature, std::size_t weights) const {
    if (features_[feature].common == no_id) return Form::listed;
    // From one weight in eight, a dense row is quicker to add than a list, for at most twice the memory.
    if (matrix.outputs > widest_with_quads) return weights * 8 >= matrix.width() ? Form::dense : Form::listed;
    return matrix.outputs <= dense_row_multiple || weights > Quad{}.values.size() ? Form::dense : Form::quad;
}

WeightMatrices::WeightMatrices(std::span<const stored::Weights* const> packed, Id feature_count)
    : features_(std::size_t{feature_count} + 1) {
    for (const stored::Weights* weights : packed) {
        matrices_.push_back({static_cast<Id>(biases_.size()), weights->biases()->size()});
        biases_.insert(biases_.end(), weights->biases()->begin(), weights->biases()->end());
        require_intact(weights->steps()->size() == weights->biases()->size() && biases_.size() < most_outputs,
                       "weights");
        steps_.insert(steps_.end(), weights->steps()->begin(), weights->steps()->end());
    }
    const Id common_count = number_common_features(packed);
    make_room(packed);
    for (std::size_t matrix = 0; matrix < packed.size(); ++matrix)
        fill(matrices_[matrix], *packed[matrix], common_count);
}

Id WeightMatrices::number_common_features(std::span<const stored::Weights* const> packed) {
    Ids weights(feature_count());
    for (const stored::Weights* matrix : packed) {
        count_weights(*matrix, feature_count(), [&](Id feature, Id count) { weights[feature] += count; });
    }
    const std::size_t most = std::min(longest_list_of_a_rare_feature, biases_.size() / outputs_for_each_listed_weight);
    Id common_count = 0;
    for (Id feature = 0; feature < feature_count(); ++feature) {
        if (weights[feature] > most) features_[feature].common = common_count++;
    }
    return common_count;
}

/// Leaves each list's start in the next feature's entry. `fill` moves it on to the list's end, which belongs there.
void WeightMatrices::make_room(std::span<const stored::Weights* const> packed) {
    std::size_t dense_bytes = 0;
    std::size_t quads = 0;
    for (std::size_t number = 0; number < packed.size(); ++number) {
        Matrix& matrix = matrices_[number];
        matrix.first_quad = quads;
        std::uint64_t dense_rows = 0;
        count_weights(*packed[number], feature_count(), [&](Id feature, Id count) {
            const Form form = form_of(matrix, feature, count);
            dense_rows += form == Form::dense ? 1 : 0;
            quads += form == Form::quad ? 1 : 0;
            features_[feature + 1].first_posting += form == Form::listed ? count : 0;
        });
        matrix.first_dense_byte = round_up(dense_bytes, cache_line);
        const std::uint64_t end = matrix.first_dense_byte + dense_rows * matrix.stride();
        if (end > dense_rows_.max_size()) throw std::bad_alloc();
        dense_bytes = static_cast<std::size_t>(end);
    }
    Id postings = 0;
    for (Feature& feature : features_) postings += std::exchange(feature.first_posting, postings);
    postings_.resize(postings);
    dense_rows_.resize(dense_bytes);
    quads_.resize(quads);
}

void WeightMatrices::fill(Matrix& matrix, const stored::Weights& packed, Id common_count) {
    std::array<Ids, 2> rows;
    std::int8_t* dense_row = dense_rows_.data() + matrix.first_dense_byte;
    Quad* quad = quads_.data() + matrix.first_quad;
    const std::size_t stride = matrix.stride();
    unpack_weights(packed, feature_count(), [&](Id feature, IdSpan outputs, std::span<const std::int8_t> values) {
        const Form form = form_of(matrix, feature, values.size());
        if (form == Form::listed) {
            Posting* list = &postings_[features_[feature + 1].first_posting];
            features_[feature + 1].first_posting += static_cast<Id>(values.size());
            for (std::size_t at = 0; at < values.size(); ++at)
                list[at] = {matrix.first_output + outputs[at], values[at]};
            return;
        }
        rows[form == Form::dense ? RowIndex::dense : RowIndex::sparse].push_back(features_[feature].common);
        if (form == Form::quad) {
            *quad++ = Quad::of(feature, outputs, values);
            return;
        }
        for (std::size_t at = 0; at < values.size(); ++at) dense_row[outputs[at]] = values[at];
        dense_row += stride;
    });
    constexpr std::size_t index_bytes_a_weight = 16;
    matrix.index = RowIndex(std::move(rows), common_count, packed.values()->size() * index_bytes_a_weight);
}

}  // namespace pandect
