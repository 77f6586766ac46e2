#include <cmath>

#include "base/flat.h"
#include "methods/mlp/mlp.h"
#include "mlp_generated.h"

namespace pandect {
namespace {

constexpr std::string_view part = "network";

class MlpScorer final : public SerialScorer {
public:
    MlpScorer(const stored::Mlp& packed, const Schema& schema)
        : shape_{packed.layers(), packed.units(), packed.labels()},
          first_(copy_of(packed.first())),
          steps_(copy_of(packed.steps())),
          rest_(copy_of(packed.rest())),
          vectorizer_(schema.vectorizer) {
        require_intact(shape_.is_valid() && shape_.labels >= 1 && shape_.labels <= schema.labels.size(), part);
        require_intact(shape_.labels <= rest_.size() / shape_.units && rest_.size() == shape_.size(), part);
        require_intact(
            steps_.size() == vectorizer_.feature_count() && first_.size() / shape_.padded_units() == steps_.size(),
            part);
        require_intact(std::ranges::all_of(steps_, is_moderate) && std::ranges::all_of(rest_, is_moderate), part);
    }

    Margins score_one(const Document& document, const Wanted& /*wanted*/) const override {
        std::vector<float> logits = std::move(activations(document.features).back());
        std::ranges::transform(logits, logits.begin(), margin_of_log_odds);
        return in_label_order(logits);
    }

    /// With its active units fixed the network is linear, and a word's weight is its term in that line.
    std::vector<TermWeights> explain(const Document& document, IdSpan labels) const override {
        const std::vector<std::vector<float>> active = activations(document.features);
        std::vector<TermWeights> terms(labels.size());
        for (std::size_t at = 0; at < labels.size(); ++at) {
            if (labels[at] >= shape_.labels) continue;
            const std::vector<float> slopes = first_layer_slopes(active, labels[at]);
            for (const auto [feature, value] : document.features) {
                double slope = 0;
                for (std::size_t unit = 0; unit < shape_.units; ++unit)
                    slope += double{slopes[unit]} * row_of(feature)[unit];
                terms[at].push_back(
                    {vectorizer_.term(feature), bounded_margin(slope * steps_[feature] * value / usual_slope)});
            }
        }
        return terms;
    }

private:
    const std::int8_t* row_of(Id feature) const { return &first_[feature * shape_.padded_units()]; }

    const float* weights_from(std::size_t layer, std::size_t input) const {
        return &rest_[shape_.weights_at(layer) + input * shape_.outputs(layer)];
    }

    /// Each hidden layer's outputs, and then the logits. Sums have one order, so every build gives the same bits.
    std::vector<std::vector<float>> activations(SparseRow features) const {
        std::vector<ScaledRow> rows;
        rows.reserve(features.size());
        for (const auto [feature, value] : features) rows.push_back({row_of(feature), value * steps_[feature]});
        std::vector<std::vector<float>> layers{std::vector<float>(shape_.padded_units())};
        add_rows(rows, layers[0]);
        for (std::size_t layer = 0; layer <= shape_.layers; ++layer) {
            layers.resize(layer + 1);
            std::vector<float>& sums = layers[layer];
            sums.resize(shape_.outputs(layer));
            for (std::size_t input = 0; layer > 0 && input < shape_.units; ++input) {
                const float value = layers[layer - 1][input];
                const float* weights = weights_from(layer, input);
                for (std::size_t output = 0; value != 0 && output < sums.size(); ++output)
                    sums[output] += value * weights[output];
            }
            // The bound keeps any stored weights from overflowing the next layer.
            constexpr float bound = 1e12F;
            const float least = layer == shape_.layers ? -bound : 0;
            for (std::size_t output = 0; output < sums.size(); ++output) {
                sums[output] =
                    std::fmin(std::fmax(sums[output] + rest_[shape_.biases_at(layer) + output], least), bound);
            }
        }
        return layers;
    }

    /// How fast the label's lead over the mean logit changes with each sum of the first layer.
    std::vector<float> first_layer_slopes(std::span<const std::vector<float>> active, Id label) const {
        std::vector<float> slopes(shape_.labels, shape_.labels > 1 ? -1.0F / static_cast<float>(shape_.labels) : 0);
        slopes[label] += 1;
        for (std::size_t layer = shape_.layers; layer > 0; --layer) {
            std::vector<float> earlier(shape_.units);
            for (std::size_t input = 0; input < shape_.units; ++input) {
                if (active[layer - 1][input] == 0) continue;
                double sum = 0;
                for (std::size_t output = 0; output < slopes.size(); ++output)
                    sum += double{slopes[output]} * weights_from(layer, input)[output];
                earlier[input] = bounded_margin(sum);
            }
            slopes = std::move(earlier);
        }
        return slopes;
    }

    MlpShape shape_;
    std::vector<std::int8_t> first_;
    std::vector<float> steps_;
    std::vector<float> rest_;
    const Vectorizer& vectorizer_;
};

}  // namespace

std::unique_ptr<Scorer> load_mlp(ByteView bytes, const Schema& schema) {
    return std::make_unique<MlpScorer>(verified_root<stored::Mlp>(bytes, part), schema);
}

}  // namespace pandect
