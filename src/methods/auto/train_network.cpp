#include "methods/auto/train_network.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>

#include "solver/adam.h"
#include "solver/dense.h"

namespace pandect {
namespace {

constexpr std::size_t batch_size = 128;

/// Finds the gradient of one batch after another, in the same memory.
class Backpropagation {
public:
    void add_gradient(std::span<const float> parameters, std::span<const Lesson> batch, float* gradient) {
        constexpr std::size_t first_units = Network::first_units;
        constexpr std::size_t second_units = Network::second_units;
        const std::size_t count = batch.size();
        activity_.feed(parameters, gather(batch));
        Eigen::Array<float, batch_size, 1> chances = decltype(chances)::Zero();
        std::ranges::copy(activity_.log_odds, chances.begin());
        chances = chances.logistic();

        second_error_.resize(count * second_units);
        for (std::size_t at = 0; at < count; ++at) {
            const float error = (chances.data()[at] - (batch[at].right ? 1.0F : 0.0F)) * batch[at].weight / batch_size;
            const float* second = &activity_.second[at * second_units];
            float* second_error = &second_error_[at * second_units];
            add_scaled<clue::count>(clues_[at].data(), error, gradient + Network::linear_at);
            add_scaled<second_units>(second, error, gradient + Network::output_at);
            for (std::size_t unit = 0; unit < second_units; ++unit)
                second_error[unit] = parameters[Network::output_at + unit] * error;
            silence(second, {second_error, second_units});
            add_scaled<second_units>(second_error, 1, gradient + Network::second_bias_at);
        }

        std::array<float, second_units * first_units> backwards{};
        for (std::size_t first = 0; first < first_units; ++first) {
            for (std::size_t second = 0; second < second_units; ++second)
                backwards[second * first_units + first] =
                    parameters[Network::second_at + first * second_units + second];
        }
        first_error_.assign(count * first_units, 0);
        add_product({second_error_.data(), count, second_units}, backwards.data(), first_units, first_error_.data());
        silence(activity_.first.data(), first_error_);
        add_product(Strided{activity_.first.data(), count, first_units}.transposed(), second_error_.data(),
                    second_units, gradient + Network::second_at);
        add_product(Strided{clues_.front().data(), count, clue::count}.transposed(), first_error_.data(), first_units,
                    gradient + Network::first_at);
    }

    double log_loss(std::span<const float> parameters, std::span<const Lesson> lessons) {
        double loss = 0;
        for (std::size_t first = 0; first < lessons.size(); first += batch_size) {
            const auto batch = lessons.subspan(first, std::min(batch_size, lessons.size() - first));
            activity_.feed(parameters, gather(batch));
            for (std::size_t at = 0; at < batch.size(); ++at) {
                const double log_odds = std::clamp(activity_.log_odds[at], -30.0F, 30.0F);
                loss += batch[at].weight * std::log(1 + std::exp(batch[at].right ? -log_odds : log_odds));
            }
        }
        return loss;
    }

private:
    template <std::size_t Size>
    static void add_scaled(const float* __restrict values, float factor, float* __restrict sums) {
        for (std::size_t at = 0; at < Size; ++at) sums[at] += values[at] * factor;
    }

    /// A unit that did not fire passes no error back.
    static void silence(const float* __restrict units, std::span<float> errors) {
        for (std::size_t at = 0; at < errors.size(); ++at) {
            const float error = errors[at];
            errors[at] = units[at] > 0 ? error : 0;
        }
    }

    std::span<const Clues> gather(std::span<const Lesson> batch) {
        for (const Lesson& lesson : batch) {
            for (std::size_t at = 0; at < clue::count; at += 16) __builtin_prefetch(&(*lesson.clues)[at]);
        }
        clues_.clear();
        for (const Lesson& lesson : batch) clues_.push_back(*lesson.clues);
        return clues_;
    }

    std::vector<Clues> clues_;
    Activity activity_;
    std::vector<float> first_error_;
    std::vector<float> second_error_;
};

std::vector<Lesson> sample(std::span<const Lesson> lessons, Random& random) {
    std::vector<Lesson> kept;
    for (const Lesson& lesson : lessons) {
        if (random.unit() < lesson.chance) kept.push_back({lesson.clues, lesson.right, lesson.weight / lesson.chance});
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

Lesson Lesson::of(const Clues& clues, bool right, float weight) {
    const float interest = 2 * clues[clue::rank] + 0.5F * clues[clue::named_in_title];
    return {&clues, right, weight, right ? 1 : std::clamp(interest, 0.2F, 1.0F)};
}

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
    Backpropagation work;
    const std::vector<Lesson> sampled_checks = sample(checks, random);
    double best_loss = work.log_loss(prior.parameters, sampled_checks);
    for (int epoch = 0; epoch < epochs; ++epoch) {
        const std::vector<Lesson> order = sample(lessons, random);
        // A Gaussian prior of fixed width: the fewer the lessons, the harder it pulls.
        const float pull = 3 / static_cast<float>(order.size() + 1);
        for (std::size_t at = 0; at < order.size(); at += batch_size) {
            const float done =
                (static_cast<float>(epoch) + static_cast<float>(at) / static_cast<float>(order.size())) / epochs;
            const auto batch = std::span(order).subspan(at, std::min(batch_size, order.size() - at));
            work.add_gradient(adam.values, batch, gradient.data());
            gradient += pull * (parameters - anchor);
            adam.step(first_rate * (1 - done), 0, {});
        }
        if (const double loss = work.log_loss(adam.values, sampled_checks); loss < best_loss) {
            best_loss = loss;
            best.parameters.assign(adam.values.begin(), adam.values.end());
        }
    }
    return best;
}

}  // namespace pandect
