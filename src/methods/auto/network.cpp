#include "methods/auto/network.h"

#include <algorithm>

#include "base/error.h"
#include "methods/scorer.h"
#include "solver/dense.h"

namespace pandect {
namespace {

void rectify(std::span<float> units) {
    for (float& unit : units) unit = unit > 0 ? unit : 0;
}

/// In four running sums, which the compiler may keep in one vector.
template <std::size_t Size>
float dot(const float* left, const float* right) {
    std::array<float, 4> sums{};
    for (std::size_t first = 0; first + sums.size() <= Size; first += sums.size()) {
        for (std::size_t at = 0; at < sums.size(); ++at) sums[at] += left[first + at] * right[first + at];
    }
    float sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
    for (std::size_t at = Size - Size % sums.size(); at < Size; ++at) sum += left[at] * right[at];
    return sum;
}

}  // namespace

Network Network::prior() {
    Network network{std::vector<float>(parameter_count)};
    float* linear = &network.parameters[linear_at];
    linear[clue::margin] = usual_slope;
    linear[clue::always] = usual_intercept - usual_slope;
    linear[clue::name_strength] = 2.5F;
    return network;
}

Network Network::on_clues(std::span<const float> parameters, IdSpan clues) {
    const std::size_t of_clues = clues.size() * (1 + first_units);
    require_intact(parameters.size() == of_clues + parameter_count - second_at, "re-ranker");
    Network network{std::vector<float>(parameter_count)};
    for (std::size_t at = 0; at < clues.size(); ++at) {
        network.parameters[linear_at + clues[at]] = parameters[at];
        std::copy_n(&parameters[clues.size() + at * first_units], first_units,
                    &network.parameters[first_at + clues[at] * first_units]);
    }
    std::ranges::copy(parameters.subspan(of_clues), &network.parameters[second_at]);
    return network;
}

void Activity::feed(std::span<const float> parameters, std::span<const Clues> batch) {
    constexpr std::size_t first_units = Network::first_units;
    constexpr std::size_t second_units = Network::second_units;
    const std::size_t count = batch.size();
    log_odds.resize(count);
    if (count == 0) return;
    first.assign(count * first_units, 0);
    add_product({batch.front().data(), count, clue::count}, &parameters[Network::first_at], first_units, first.data());
    rectify(first);
    second.resize(count * second_units);
    for (std::size_t at = 0; at < count; ++at)
        std::copy_n(&parameters[Network::second_bias_at], second_units, &second[at * second_units]);
    add_product({first.data(), count, first_units}, &parameters[Network::second_at], second_units, second.data());
    rectify(second);
    for (std::size_t at = 0; at < count; ++at) {
        log_odds[at] = dot<clue::count>(batch[at].data(), &parameters[Network::linear_at]) +
                       dot<second_units>(&second[at * second_units], &parameters[Network::output_at]);
    }
}

std::vector<float> mean_margins(std::span<const Network> networks, std::span<const Clues> batch) {
    std::vector<float> sums(batch.size());
    Activity activity;
    for (const Network& network : networks) {
        activity.feed(network.parameters, batch);
        for (std::size_t at = 0; at < sums.size(); ++at) sums[at] += activity.log_odds[at];
    }
    for (float& sum : sums) sum = margin_of_log_odds(sum / static_cast<float>(networks.size()));
    return sums;
}

}  // namespace pandect
