#include "methods/linear/weight_matrices.h"

#include <algorithm>
#include <utility>

#include "methods/linear/add_rows.h"

namespace pandect {
namespace {

/// All zero. A reading borrows it, since clearing every output of a large forest would cost more than scoring.
thread_local std::vector<float> spare_sums;

}  // namespace

WeightMatrices::Reading::Reading(const WeightMatrices& weights, SparseRow features)
    : weights_(weights), features_(features), sums_(std::move(spare_sums)) {
    sums_.resize(std::max(sums_.size(), weights.biases_.size()));
    common_.reserve(features.size());
    for (const auto [feature, value] : features) {
        if (const Id common = weights.features_[feature].common; common != no_id) common_.push_back({common, value});
        const auto list = weights.postings_of(feature);
        for (std::size_t at = 0; at < std::min<std::size_t>(list.size(), 64); at += 16) __builtin_prefetch(&list[at]);
        listed_ += list.size();
    }
    for (const auto [feature, factor] : features) {
        for (const auto [output, value] : weights.postings_of(feature))
            sums_[output] += factor * static_cast<float>(value);
    }
}

WeightMatrices::Reading::~Reading() {
    if (listed_ * 16 > weights_.biases_.size()) {
        std::fill_n(sums_.begin(), weights_.biases_.size(), 0.0F);
    } else {
        for (const Entry entry : features_) {
            for (const Posting posting : weights_.postings_of(entry.index)) sums_[posting.output] = 0;
        }
    }
    spare_sums = std::move(sums_);
}

std::vector<float> WeightMatrices::Reading::margins(Id matrix_number) const {
    const Matrix& matrix = weights_.matrices_[matrix_number];
    thread_local std::vector<FoundRow> found;
    thread_local std::vector<ScaledRow> scaled;
    const std::size_t room = common_.size() + 1;
    found.resize(std::max(found.size(), 2 * room));
    scaled.resize(std::max(scaled.size(), room));
    const auto [dense, sparse] = matrix.index.find(common_, {found.data(), &found[room]});

    // Asking for all rows first lets their cache misses overlap.
    const Quad* quads = weights_.quads_.data() + matrix.first_quad;
    for (const FoundRow row : sparse) __builtin_prefetch(&quads[row.number]);
    const std::int8_t* rows = weights_.dense_rows_.data() + matrix.first_dense_byte;
    const std::size_t stride = matrix.stride();
    ScaledRow* next = scaled.data();
    for (const auto [row, factor] : dense) {
        *next = {rows + row * stride, factor};
        __builtin_prefetch(next->values);
        __builtin_prefetch(next++->values + stride - 1);
    }

    std::vector<float> sums(matrix.width());
    std::copy_n(&sums_[matrix.first_output], matrix.outputs, sums.begin());
    for (const auto [row, factor] : sparse) {
        const auto [outputs, values] = quads[row];
        for (std::size_t at = 0; at < values.size(); ++at) sums[outputs[at]] += factor * static_cast<float>(values[at]);
    }
    add_rows({scaled.data(), next}, sums);

    sums.resize(matrix.outputs);
    const float* steps = &weights_.steps_[matrix.first_output];
    const float* biases = &weights_.biases_[matrix.first_output];
    for (std::size_t output = 0; output < sums.size(); ++output)
        sums[output] = sums[output] * steps[output] + biases[output];
    return sums;
}

SparseVector WeightMatrices::contributions(SparseRow features, Id matrix_number, Id output) const {
    const Matrix& matrix = matrices_[matrix_number];
    const Id among_all = matrix.first_output + output;
    const auto weight_of = [&](Id feature) -> int {
        const auto list = postings_of(feature);
        const auto listed =
            std::ranges::partition_point(list, [&](Posting posting) { return posting.output < among_all; });
        if (listed != list.end() && listed->output == among_all) return listed->value;

        const Entry common{features_[feature].common, 1};
        if (common.index == no_id) return 0;
        std::array<FoundRow, 4> space{};
        const auto [dense, sparse] = matrix.index.find({&common, 1}, {space.data(), &space[2]});
        if (!dense.empty()) return dense_rows_[matrix.first_dense_byte + dense[0].number * matrix.stride() + output];
        if (sparse.empty()) return 0;
        const Quad& quad = quads_[matrix.first_quad + sparse[0].number];
        const auto at = static_cast<std::size_t>(std::ranges::find(quad.outputs, output) - quad.outputs.begin());
        return at < quad.values.size() ? quad.values[at] : 0;
    };
    SparseVector parts;
    for (const auto [feature, value] : features) {
        if (const int weight = weight_of(feature); weight != 0)
            parts.push_back({feature, value * static_cast<float>(weight) * steps_[among_all]});
    }
    return parts;
}

}  // namespace pandect
