#include "methods/linear/weight_matrix.h"

#include <algorithm>
#include <bit>

#include "base/flat.h"
#include "methods/linear/add_rows.h"
#include "methods/linear/varint.h"
#include "weights_generated.h"

namespace pandect {
namespace {

constexpr std::string_view part = "weights";
constexpr std::size_t most_outputs = std::size_t{1} << 24;

/// From one weight in this many, a dense row is quicker to add than a list, for at most twice the memory.
constexpr std::size_t dense_from_one_in = 8;

}  // namespace

WeightMatrix::WeightMatrix(const stored::Weights& packed, Id feature_count)
    : biases_(copy_of(packed.biases())),
      steps_(copy_of(packed.steps())),
      width_((biases_.size() + dense_row_multiple - 1) / dense_row_multiple * dense_row_multiple),
      slots_(std::bit_ceil(std::min<std::size_t>(packed.feature_gaps()->size(), feature_count) * 3 / 2 + 2)),
      hash_shift_(32 - std::countr_zero(slots_.size())) {
    require_intact(outputs() > 0 && outputs() < most_outputs && steps_.size() == outputs(), part);
    require_intact(std::ranges::all_of(biases_, is_moderate) && std::ranges::all_of(steps_, is_moderate), part);

    VarintReader feature_gaps(view_of(packed.feature_gaps()));
    VarintReader counts(view_of(packed.counts()));
    VarintReader output_gaps(view_of(packed.output_gaps()));
    std::span<const std::int8_t> values = view_of(packed.values());
    postings_.reserve(values.size());
    for (std::uint64_t feature = 0; !feature_gaps.done(); ++feature) {
        feature += feature_gaps.next();
        const std::uint64_t count = counts.next();
        require_intact(feature < feature_count && count > 0 && count <= values.size(), part);

        const bool dense = count * dense_from_one_in >= width_;
        const std::size_t row_start = dense_rows_.size();
        if (dense) dense_rows_.resize(row_start + width_);
        slots_[slot_for(static_cast<Id>(feature))] = {
            .feature = static_cast<Id>(feature),
            .start = static_cast<std::uint32_t>(dense ? row_start / width_ : postings_.size()),
            .count = static_cast<std::uint32_t>(dense ? 0 : count)};

        std::uint64_t output = 0;
        for (const std::int8_t value : values.first(static_cast<std::size_t>(count))) {
            output += output_gaps.next();
            require_intact(output < outputs(), part);
            if (dense) {
                dense_rows_[row_start + static_cast<std::size_t>(output)] = value;
            } else {
                postings_.push_back({.output = static_cast<std::uint32_t>(output), .value = value});
            }
            ++output;
        }
        values = values.subspan(static_cast<std::size_t>(count));
    }
    require_intact(values.empty(), part);
}

std::size_t WeightMatrix::slot_for(Id feature) const {
    std::size_t at = (feature * 0x9E3779B1U) >> hash_shift_;
    while (slots_[at].feature != feature && slots_[at].feature != no_id) at = (at + 1) & (slots_.size() - 1);
    return at;
}

std::vector<float> WeightMatrix::margins(SparseRow features) const {
    std::vector<float> sums(width_);
    std::vector<ScaledRow> dense;
    dense.reserve(features.size());
    for (const Entry& entry : features) {
        const Slot& slot = slots_[slot_for(entry.index)];
        if (slot.feature == no_id) continue;
        if (slot.count == 0) {
            dense.push_back({&dense_rows_[slot.start * width_], entry.value});
            continue;
        }
        for (const Posting posting : std::span(postings_).subspan(slot.start, slot.count)) {
            sums[posting.output] += entry.value * static_cast<float>(posting.value);
        }
    }
    add_rows(dense, sums);

    sums.resize(outputs());
    for (Id output = 0; output < outputs(); ++output) sums[output] = sums[output] * steps_[output] + biases_[output];
    return sums;
}

SparseVector WeightMatrix::contributions(SparseRow features, Id output) const {
    SparseVector parts;
    for (const Entry& entry : features) {
        const Slot& slot = slots_[slot_for(entry.index)];
        if (slot.feature == no_id) continue;
        float value = 0;
        if (slot.count == 0) {
            value = dense_rows_[slot.start * width_ + output];
        } else {
            const auto postings = std::span(postings_).subspan(slot.start, slot.count);
            const auto found =
                std::ranges::lower_bound(postings, output, {}, [](Posting posting) -> Id { return posting.output; });
            if (found != postings.end() && found->output == output) value = static_cast<float>(found->value);
        }
        if (value != 0) parts.push_back({entry.index, entry.value * value * steps_[output]});
    }
    return parts;
}

}  // namespace pandect
