#include "methods/linear/pack_weights.h"

#include <algorithm>
#include <cmath>

#include "base/flat.h"
#include "base/radix_sort.h"
#include "methods/linear/varint.h"

namespace pandect {
namespace {

/// A cut of 0.05 gives steps of 1/32.
constexpr float step_per_cut = 0.625F;

struct Cell {
    Id feature;
    Id output : 24;
    std::int32_t value : 8;
};

float step_for(const Hyperplane& plane, float prune) {
    float largest = 0;
    for (const Entry& weight : plane.weights) largest = std::max(largest, std::abs(weight.value));
    return std::max(largest / 127, prune * step_per_cut);
}

}  // namespace

flatbuffers::Offset<stored::Weights> pack_weights(flatbuffers::FlatBufferBuilder& builder,
                                                  std::span<const Hyperplane> planes, float prune, Id paired_labels) {
    std::vector<float> biases;
    std::vector<float> steps;
    std::vector<Cell> cells;
    std::size_t most_cells = 0;
    for (const Hyperplane& plane : planes) most_cells += plane.weights.size();
    cells.reserve(most_cells);
    for (Id output = 0; output < planes.size(); ++output) {
        biases.push_back(planes[output].bias);
        steps.push_back(step_for(planes[output], prune));
        for (const Entry& weight : planes[output].weights) {
            if (std::abs(weight.value) < prune) continue;
            const auto value = static_cast<int>(weight.value / steps.back() + std::copysign(0.5, weight.value));
            if (value != 0) cells.push_back({weight.index, output, value});
        }
    }
    radix_sort(cells, [](const Cell& cell) { return cell.feature; });

    Bytes feature_gaps;
    Bytes counts;
    Bytes output_gaps;
    std::vector<std::int8_t> values;
    Id next_feature = 0;
    for (auto cell = cells.begin(); cell != cells.end();) {
        const Id feature = cell->feature;
        const std::size_t first = values.size();
        for (Id next_output = 0; cell != cells.end() && cell->feature == feature; ++cell) {
            append_varint(output_gaps, cell->output - next_output);
            values.push_back(static_cast<std::int8_t>(cell->value));
            next_output = cell->output + 1;
        }
        append_varint(feature_gaps, feature - next_feature);
        append_varint(counts, static_cast<std::uint32_t>(values.size() - first));
        next_feature = feature + 1;
    }
    return stored::CreateWeightsDirect(builder, &biases, &steps, &feature_gaps, &counts, &output_gaps, &values,
                                       paired_labels);
}

Fitted pack_planes(std::vector<Hyperplane> planes, float prune, Id paired_labels, std::vector<double> losses) {
    Insight insight{.losses = std::move(losses)};
    if (paired_labels == 0) insight.heaviest = heaviest_weights(planes);
    const auto kept = std::make_shared<const std::vector<Hyperplane>>(std::move(planes));
    const auto pack = [kept, paired_labels](float cut) {
        flatbuffers::FlatBufferBuilder builder;
        return finish_buffer(builder, pack_weights(builder, *kept, cut, paired_labels));
    };
    Fitted fitted = Fitted::of({prune, pack});
    fitted.inspect = already_known(std::move(insight));
    return fitted;
}

float default_cut(Id labels) { return 0.05F * std::min(1.0F, static_cast<float>(labels) / 2000); }

float scaled_cut(float cut, const TrainingSet& data) {
    if (is_normalised(data.schema.vectorizer.weighting())) return cut;
    double squares = 1;
    for (const Id row : data.rows) squares += squared_norm(data.features[row]);
    return static_cast<float>(cut / std::sqrt(squares / static_cast<double>(data.rows.size())));
}

}  // namespace pandect
