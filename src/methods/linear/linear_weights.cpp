#include "methods/linear/linear_weights.h"

#include <algorithm>
#include <numeric>

#include "methods/linear/add_rows.h"
#include "methods/linear/unpack_weights.h"

namespace pandect {
namespace {

/// Adding so many dense weights takes about as long as one listed weight.
constexpr std::size_t dense_for_one_listed = 16;

/// How many of a row's weights are best kept dense.
std::size_t count_dense(IdSpan outputs, std::size_t granule) {
    std::size_t best = 0;
    std::ptrdiff_t most_saved = 0;
    // A dense part can only pay where it is at most this wide.
    const std::size_t widest = outputs.size() * dense_for_one_listed;
    for (std::size_t width = granule, within = 0; width < widest && within < outputs.size(); width += granule) {
        within = static_cast<std::size_t>(std::ranges::lower_bound(outputs.subspan(within), width) - outputs.begin());
        const auto saved = static_cast<std::ptrdiff_t>(within * dense_for_one_listed - width);
        if (saved <= most_saved) continue;
        most_saved = saved;
        best = within;
    }
    return best;
}

}  // namespace

LinearWeights::LinearWeights(const stored::Weights& packed, Id feature_count)
    : biases_(copy_of(packed.biases())),
      steps_(copy_of(packed.steps())),
      granule_(std::min<std::size_t>(padded_width(biases_.size()), 128)) {
    // Usually enough, and what is not used is never touched.
    dense_.reserve(std::size_t{6} * packed.values()->size());
    listed_.reserve(packed.values()->size());
    starts_.reserve(std::size_t{feature_count} + 1);
    unpack_weights(packed, feature_count, [&](Id feature, IdSpan outputs, std::span<const std::int8_t> values) {
        const RowStart start{dense_.size(), listed_.size()};
        starts_.resize(std::size_t{feature} + 1, start);
        const std::size_t count = count_dense(outputs, granule_);
        if (count > 0) dense_.resize(start.dense + (outputs[count - 1] / granule_ + 1) * granule_);
        listed_.resize(start.listed + outputs.size() - count);
        std::int8_t* const dense = dense_.data() + start.dense;
        Posting* const listed = listed_.data() + start.listed;
        for (std::size_t at = 0; at < count; ++at) dense[outputs[at]] = values[at];
        for (std::size_t at = count; at < outputs.size(); ++at) listed[at - count] = {outputs[at], values[at]};
    });
    starts_.resize(std::size_t{feature_count} + 1, {dense_.size(), listed_.size()});
}

std::vector<LinearWeights::Row> LinearWeights::rows_of(SparseRow features) const {
    std::vector<Row> rows(features.size());
    for (std::size_t at = 0; at < rows.size(); ++at) rows[at] = row_of(features[at].index);
    return rows;
}

std::vector<float> LinearWeights::margins(SparseRow features) const {
    const std::vector<Row> rows = rows_of(features);
    const std::size_t widths = (biases_.size() + granule_ - 1) / granule_;
    std::vector<float> sums(widths * granule_);
    // Dense rows of one width are added together.
    Ids ends(widths + 1);
    for (const Row& row : rows) ++ends[row.dense.size() / granule_];
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), Id{0});
    std::vector<ScaledRow> by_width(rows.size());
    for (std::size_t at = 0; at < rows.size(); ++at) {
        constexpr std::size_t ahead = 4;
        const auto coming = rows[std::min(at + ahead, rows.size() - 1)].listed;
        for (std::size_t line = 0; line < 4; ++line)
            __builtin_prefetch(coming.data() + std::min(16 * line, coming.size()));
        const float factor = features[at].value;
        by_width[ends[rows[at].dense.size() / granule_]++] = {rows[at].dense.data(), factor};
        for (const auto [output, value] : rows[at].listed) sums[output] += factor * static_cast<float>(value);
    }
    for (std::size_t width = 1; width <= widths; ++width)
        add_rows({by_width.data() + ends[width - 1], by_width.data() + ends[width]}, {sums.data(), width * granule_});

    sums.resize(biases_.size());
    for (std::size_t output = 0; output < sums.size(); ++output)
        sums[output] = sums[output] * steps_[output] + biases_[output];
    return sums;
}

/// The weights of those outputs are gathered once for all the parts, into narrow dense rows.
std::vector<float> LinearWeights::margins(std::span<const SparseRow> parts, IdSpan outputs) const {
    SparseVector features;
    thread_local Ids own_places;
    own_places.resize(std::max(own_places.size(), starts_.size()));
    const std::span<Id> place_of = own_places;
    for (const SparseRow part : parts) {
        for (const Entry entry : part) {
            // Whatever an earlier call left there fails this test.
            Id& place = place_of[entry.index];
            if (place < features.size() && features[place].index == entry.index) continue;
            place = static_cast<Id>(features.size());
            features.push_back(entry);
        }
    }

    // The last column takes the weights of all other outputs, which saves a branch.
    const std::size_t width = padded_width(outputs.size() + 1);
    Ids column_of(biases_.size(), static_cast<Id>(width - 1));
    Ids columns_within(biases_.size() / granule_ + 2);
    for (Id column = 0; column < outputs.size(); ++column) {
        column_of[outputs[column]] = column;
        ++columns_within[outputs[column] / granule_ + 1];
    }
    std::partial_sum(columns_within.begin(), columns_within.end(), columns_within.begin());

    std::vector<std::int8_t> table(features.size() * width);
    std::int8_t* cells = table.data();
    const Id* const columns = column_of.data();
    for (const auto [dense, listed] : rows_of(features)) {
        const Id within = columns_within[dense.size() / granule_];
        for (Id column = 0; column < within; ++column) cells[column] = dense[outputs[column]];
        for (const Posting posting : listed) cells[columns[posting.output]] = static_cast<std::int8_t>(posting.value);
        cells += width;
    }

    std::vector<float> margins;
    margins.reserve(parts.size() * outputs.size());
    std::vector<ScaledRow> rows;
    std::vector<float> sums;
    for (const SparseRow part : parts) {
        rows.resize(part.size());
        for (std::size_t at = 0; at < part.size(); ++at)
            rows[at] = {&table[place_of[part[at].index] * width], part[at].value};
        sums.assign(width, 0);
        add_rows(rows, sums);
        for (std::size_t column = 0; column < outputs.size(); ++column)
            margins.push_back(sums[column] * steps_[outputs[column]] + biases_[outputs[column]]);
    }
    return margins;
}

SparseVector LinearWeights::contributions(SparseRow features, Id output) const {
    SparseVector parts;
    for (const auto [feature, value] : features) {
        const auto [dense, listed] = row_of(feature);
        const auto posting = std::ranges::partition_point(listed, [&](Posting own) { return own.output < output; });
        const bool is_listed = posting != listed.end() && posting->output == output;
        const int weight = output < dense.size() ? dense[output] : is_listed ? posting->value : 0;
        if (weight != 0) parts.push_back({feature, value * static_cast<float>(weight) * steps_[output]});
    }
    return parts;
}

}  // namespace pandect
