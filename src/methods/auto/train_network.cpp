#include "methods/auto/train_network.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "solver/adam.h"

namespace pandect {
namespace {

constexpr Eigen::Index inputs = clue::count;
constexpr Eigen::Index first_units = Network::first_units;
constexpr Eigen::Index second_units = Network::second_units;
constexpr std::size_t batch_size = 128;

using Matrix = Eigen::MatrixXf;
using Row = Eigen::RowVectorXf;

/// The parts of a parameter vector, or of its gradient.
struct Layers {
    Eigen::Map<Row> linear;
    Eigen::Map<Matrix> first;
    Eigen::Map<Matrix> second;
    Eigen::Map<Eigen::VectorXf> second_bias;
    Eigen::Map<Row> output;

    explicit Layers(float* parameters)
        : linear(parameters + Network::linear_at, inputs),
          first(parameters + Network::first_at, first_units, inputs),
          second(parameters + Network::second_at, second_units, first_units),
          second_bias(parameters + Network::second_bias_at, second_units),
          output(parameters + Network::output_at, second_units) {}
};

void find_gradient(const Layers& layers, std::span<const Lesson> batch, Layers gradient) {
    const auto count = static_cast<Eigen::Index>(batch.size());
    Matrix clues(inputs, count);
    for (Eigen::Index at = 0; at < count; ++at) clues.col(at) = Eigen::VectorXf::Map(batch[at].clues->data(), inputs);
    const Matrix first = (layers.first * clues).cwiseMax(0);
    const Matrix second = ((layers.second * first).colwise() + layers.second_bias).cwiseMax(0);
    Row error = (layers.linear * clues + layers.output * second).array().logistic();
    for (Eigen::Index at = 0; at < count; ++at) {
        error[at] = (error[at] - (batch[at].right ? 1.0F : 0.0F)) * batch[at].weight / batch_size;
    }
    const Matrix second_error = (second.array() > 0).select(layers.output.transpose() * error, 0);
    const Matrix first_error = (first.array() > 0).select(Matrix(layers.second.transpose() * second_error), 0);
    gradient.linear.noalias() = error * clues.transpose();
    gradient.output.noalias() = error * second.transpose();
    gradient.second_bias = second_error.rowwise().sum();
    gradient.second.noalias() = second_error * first.transpose();
    gradient.first.noalias() = first_error * clues.transpose();
}

double log_loss(const Network& network, std::span<const Lesson> lessons) {
    double loss = 0;
    for (const Lesson& lesson : lessons) {
        const double log_odds = std::clamp(network.log_odds(*lesson.clues), -30.0F, 30.0F);
        loss += lesson.weight * std::log1p(std::exp(lesson.right ? -log_odds : log_odds));
    }
    return loss;
}

/// Most candidates are plainly wrong. A sample of those, weighted up, teaches as much in a fraction of the time.
std::vector<Lesson> sample(std::span<const Lesson> lessons, Random& random) {
    std::vector<Lesson> kept;
    for (const Lesson& lesson : lessons) {
        const Clues& clues = *lesson.clues;
        const float interest = 2 * clues[clue::rank] + 0.5F * clues[clue::named_in_title];
        const float chance = lesson.right ? 1 : std::clamp(interest, 0.2F, 1.0F);
        if (random.unit() < chance) kept.push_back({lesson.clues, lesson.right, lesson.weight / chance});
    }
    random.shuffle(kept);
    return kept;
}

/// The output layer stays zero, so that training starts from exactly the prior's answers.
Network with_random_units(Network network, Random& random) {
    for (std::size_t at = Network::first_at; at < Network::second_bias_at; ++at) {
        network.parameters[at] = (random.unit() - 0.5F) * 0.5F;
    }
    return network;
}

}  // namespace

Network train_network(std::span<const Lesson> lessons, std::span<const Lesson> checks, Seed seed) {
    constexpr int epochs = 12;
    constexpr float first_rate = 0.003F;
    Random random(seed);
    const Network prior = Network::prior();
    const auto anchor = Eigen::ArrayXf::Map(prior.parameters.data(), Network::parameter_count);
    Adam adam(Network::parameter_count);
    std::ranges::copy(with_random_units(prior, random).parameters, adam.values.begin());
    const auto parameters = Eigen::ArrayXf::Map(adam.values.data(), Network::parameter_count);
    auto gradient = Eigen::ArrayXf::Map(adam.gradient.data(), Network::parameter_count);

    Network best = prior;
    double best_loss = log_loss(prior, checks);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        const std::vector<Lesson> order = sample(lessons, random);
        // A Gaussian prior of fixed width: the fewer the lessons, the harder it pulls.
        const float pull = 3 / static_cast<float>(order.size() + 1);
        for (std::size_t at = 0; at < order.size(); at += batch_size) {
            const float done =
                (static_cast<float>(epoch) + static_cast<float>(at) / static_cast<float>(order.size())) / epochs;
            const auto batch = std::span(order).subspan(at, std::min(batch_size, order.size() - at));
            find_gradient(Layers(adam.values.data()), batch, Layers(gradient.data()));
            gradient += pull * (parameters - anchor);
            adam.step(first_rate * (1 - done), 0, {});
        }
        const Network network{{adam.values.begin(), adam.values.end()}};
        if (const double loss = log_loss(network, checks); loss < best_loss) {
            best_loss = loss;
            best = network;
        }
    }
    return best;
}

}  // namespace pandect
