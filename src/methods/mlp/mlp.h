#pragma once

#include "methods/linear/add_rows.h"
#include "methods/method.h"

/// A multilayer perceptron: hidden ReLU layers of one width, then a softmax, or a sigmoid for each label.
namespace pandect {

/// Where the parameters after the first layer's weights lie. Layer 0 has only its biases there. Each later one, the
/// output layer last, has its weights as [input][output], and then its biases.
struct MlpShape {
    static constexpr std::uint32_t most_layers = 16;
    static constexpr std::uint32_t most_units = 4096;

    std::size_t layers;
    std::size_t units;
    std::size_t labels;

    bool is_valid() const { return layers >= 1 && layers <= most_layers && units >= 1 && units <= most_units; }
    std::size_t padded_units() const {
        return (units + dense_row_multiple - 1) / dense_row_multiple * dense_row_multiple;
    }
    std::size_t outputs(std::size_t layer) const { return layer == layers ? labels : units; }
    std::size_t weights_at(std::size_t layer) const { return units + (layer - 1) * (units + 1) * units; }
    std::size_t biases_at(std::size_t layer) const {
        return layer == 0 ? 0 : weights_at(layer) + units * outputs(layer);
    }
    std::size_t size() const { return biases_at(layers) + labels; }
};

struct MlpOptions : MethodOptions {
    using MethodOptions::MethodOptions;

    std::uint32_t layers = whole("layers", {1, MlpShape::most_layers}, 3, "Hidden layers");
    std::uint32_t units = whole("units", {1, MlpShape::most_units}, 128, "In each layer");
    std::optional<std::uint32_t> epochs = open_whole("epochs", {1, 1e5}, "30, or more on a corpus of under 6 batches");
    std::uint32_t batch = whole("batch", {1}, 200, "Documents to a step");
    float rate = number("rate", {1e-9, 1}, 0.001, "Adam's learning rate");
    float l2 = number("l2", {0, 1000}, 0.0001, "The penalty on squared weights");
};

Fitted train_mlp(const TrainingSet& data, const Settings& settings, const Workers& workers);
std::unique_ptr<Scorer> load_mlp(ByteView bytes, const Schema& schema);

}  // namespace pandect
