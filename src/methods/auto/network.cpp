#include "methods/auto/network.h"

#include <algorithm>

#include "base/error.h"
#include "methods/scorer.h"

namespace pandect {
namespace {

template <std::size_t Units>
void fire(std::span<const float> inputs, const float* weights, std::array<float, Units>& units) {
    for (const float input : inputs) {
        if (input != 0) {
            for (std::size_t unit = 0; unit < Units; ++unit) units[unit] += input * weights[unit];
        }
        weights += Units;
    }
    for (float& unit : units) unit = std::max(unit, 0.0F);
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

float Network::log_odds(const Clues& clues) const {
    std::array<float, first_units> first{};
    fire(clues, &parameters[first_at], first);
    std::array<float, second_units> second{};
    std::copy_n(&parameters[second_bias_at], second_units, second.begin());
    fire(first, &parameters[second_at], second);

    float sum = 0;
    for (std::size_t at = 0; at < clue::count; ++at) sum += clues[at] * parameters[linear_at + at];
    for (std::size_t unit = 0; unit < second_units; ++unit) sum += second[unit] * parameters[output_at + unit];
    return sum;
}

float mean_margin(std::span<const Network> networks, const Clues& clues) {
    float sum = 0;
    for (const Network& network : networks) sum += network.log_odds(clues);
    return margin_of_log_odds(sum / static_cast<float>(networks.size()));
}

}  // namespace pandect
