#include <Eigen/Core>
#include <cmath>

#include "base/flat.h"
#include "methods/mlp/mlp.h"
#include "mlp_generated.h"
#include "solver/adam.h"
#include "solver/log_loss.h"

namespace pandect {
namespace {

/// Training holds four floats for each.
constexpr std::uint64_t most_first_weights = 64'000'000;

using Matrix = Eigen::MatrixXf;

class MlpTrainer {
public:
    MlpTrainer(const TrainingSet& data, const MlpShape& shape, Random& random)
        : data_(data),
          shape_(shape),
          first_(data.schema.vectorizer.feature_count() * shape.units),
          rest_(shape.size()) {
        // Glorot and Bengio's uniform start.
        const auto fill = [&](float* begin, std::size_t count, std::size_t inputs, std::size_t outputs) {
            const float bound = std::sqrt(6 / static_cast<float>(inputs + outputs));
            std::generate_n(begin, count, [&] { return (2 * random.unit() - 1) * bound; });
        };
        const Id features = data.schema.vectorizer.feature_count();
        fill(first_.values.data(), first_.values.size(), features, shape.units);
        fill(rest_.values.data(), shape.units, features, shape.units);
        for (std::size_t layer = 1; layer <= shape.layers; ++layer) {
            fill(&rest_.values[shape.weights_at(layer)], (shape.units + 1) * shape.outputs(layer), shape.units,
                 shape.outputs(layer));
        }
        // Sigmoids that start at one half spend their first epochs learning that labels are rare.
        for (Id label = 0; label < shape.labels && !data.is_single_label(); ++label) {
            const double with = data.schema.labels.document_count(label);
            const double without = std::max(static_cast<double>(data.labels.size()) - with, 1.0);
            rest_.values[shape.biases_at(shape.layers) + label] = static_cast<float>(std::log(with / without));
        }
    }

    /// Takes one step, and returns the sum of the documents' losses before it.
    double learn(IdSpan rows, const MlpOptions& settings, const Workers& workers) {
        const std::vector<Matrix> outputs = forward(rows);
        Matrix errors = outputs.back();
        double loss = 0;
        const auto count = static_cast<float>(rows.size());
        for (Eigen::Index at = 0; const Id row : rows) {
            loss += log_loss({errors.col(at).data(), shape_.labels}, data_.labels[row], 0, data_.is_single_label());
            errors.col(at++) *= data_.importance(row) / count;
        }
        for (std::size_t layer = shape_.layers; layer > 0; --layer) {
            weights(rest_.gradient, layer).noalias() = errors * outputs[layer - 1].transpose();
            biases(rest_.gradient, layer) = errors.rowwise().sum();
            const Matrix earlier = weights(rest_.values, layer).transpose() * errors;
            errors = (outputs[layer - 1].array() > 0).select(earlier, 0);
        }
        biases(rest_.gradient, 0) = errors.rowwise().sum();
        for (Eigen::Index at = 0; const Id row : rows) {
            for (const auto [feature, value] : data_.features[row])
                of_feature(first_.gradient, feature) += value * errors.col(at);
            ++at;
        }
        for (Adam* parameters : {&first_, &rest_}) parameters->step(settings.rate, settings.l2 / count, workers);
        return loss;
    }

    Bytes pack() {
        if (!std::ranges::all_of(first_.values, is_moderate) || !std::ranges::all_of(rest_.values, is_moderate)) {
            throw Error("mlp's weights grew without bound; lower " + option_name("rate"));
        }
        std::vector<float> steps(data_.schema.vectorizer.feature_count());
        std::vector<std::int8_t> first(steps.size() * shape_.padded_units());
        for (Id feature = 0; feature < steps.size(); ++feature) {
            const auto row = of_feature(first_.values, feature);
            const float step = steps[feature] = std::max(row.cwiseAbs().maxCoeff() / 127, 1e-20F);
            std::transform(row.begin(), row.end(), &first[feature * shape_.padded_units()],
                           [&](float weight) { return static_cast<std::int8_t>(std::lround(weight / step)); });
        }
        const std::vector<float> rest(rest_.values.begin(), rest_.values.end());
        flatbuffers::FlatBufferBuilder builder;
        return finish_buffer(
            builder, stored::CreateMlpDirect(builder, static_cast<Id>(shape_.layers), static_cast<Id>(shape_.units),
                                             static_cast<Id>(shape_.labels), &first, &steps, &rest));
    }

private:
    Eigen::Index rows_of(std::size_t layer) const { return static_cast<Eigen::Index>(shape_.outputs(layer)); }

    Eigen::Map<Eigen::VectorXf> of_feature(LargeVector<float>& all, Id feature) const {
        return {&all[feature * shape_.units], rows_of(0)};
    }
    Eigen::Map<Eigen::VectorXf> biases(LargeVector<float>& all, std::size_t layer) const {
        return {&all[shape_.biases_at(layer)], rows_of(layer)};
    }
    Eigen::Map<Matrix> weights(LargeVector<float>& all, std::size_t layer) const {
        return {&all[shape_.weights_at(layer)], rows_of(layer), rows_of(0)};
    }

    /// Each layer's outputs, with a column for each document.
    std::vector<Matrix> forward(IdSpan rows) {
        std::vector<Matrix> outputs(shape_.layers + 1);
        outputs[0] = Matrix::Zero(rows_of(0), static_cast<Eigen::Index>(rows.size()));
        for (Eigen::Index at = 0; const Id row : rows) {
            for (const auto [feature, value] : data_.features[row])
                outputs[0].col(at) += value * of_feature(first_.values, feature);
            ++at;
        }
        for (std::size_t layer = 0; layer <= shape_.layers; ++layer) {
            if (layer > 0) outputs[layer].noalias() = weights(rest_.values, layer) * outputs[layer - 1];
            outputs[layer].colwise() += biases(rest_.values, layer);
            if (layer < shape_.layers) outputs[layer] = outputs[layer].cwiseMax(0);
        }
        return outputs;
    }

    const TrainingSet& data_;
    MlpShape shape_;
    Adam first_;
    Adam rest_;
};

}  // namespace

Fitted train_mlp(const TrainingSet& data, const Settings& settings, const Workers& workers) {
    const MlpOptions asked(settings);
    const MlpShape shape{asked.layers, asked.units, data.schema.labels.trained_count()};
    require_weights_at_most(most_first_weights, data.schema.vectorizer.feature_count(), shape.units, "mlp");

    // A corpus of a batch or two would hardly move in thirty epochs.
    constexpr std::size_t usual_epochs = 30;
    constexpr std::size_t fewest_steps = 180;
    const std::size_t batches = (data.rows.size() + asked.batch - 1) / asked.batch;
    std::vector<double> losses(asked.epochs ? *asked.epochs : std::max(usual_epochs, fewest_steps / batches));

    Random random(asked.seed);
    MlpTrainer trainer(data, shape, random);
    Ids order(data.rows.begin(), data.rows.end());
    Workers{.on_progress = workers.on_progress}.for_each(
        "Training the network", losses.size(), [&](std::size_t epoch, unsigned) {
            random.shuffle(order);
            for (std::size_t at = 0; at < order.size(); at += asked.batch) {
                const auto batch = std::span(order).subspan(at, std::min<std::size_t>(asked.batch, order.size() - at));
                losses[epoch] += trainer.learn(batch, asked, workers) / static_cast<double>(order.size());
            }
        });
    return {.scorer = trainer.pack(), .inspect = already_known({.losses = std::move(losses)})};
}

}  // namespace pandect
