#include "eval/search.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <set>

#include "base/error.h"

namespace pandect {
namespace {

void check_grid_size(double candidates) {
    if (candidates <= most_candidates) return;
    throw Error("the grid has more than the limit of " + std::to_string(most_candidates) +
                " candidates; sample it with " + option_name("trials"));
}

std::vector<std::string> all_values(const std::string& name, const Choice& choice) {
    if (!choice.range) return choice.values;
    const auto [from, to, whole, logarithmic] = *choice.range;
    if (!whole || logarithmic)
        throw Error("a grid cannot cover the range of " + name + "; list values, or set " + option_name("trials"));
    check_grid_size(to - from + 1);
    std::vector<std::string> values;
    for (int step = 0; step <= to - from; ++step) values.push_back(std::format("{:.0f}", from + step));
    return values;
}

std::string draw(const Choice& choice, Random& random) {
    if (!choice.range) return choice.values[random.below(choice.values.size())];
    const auto [from, to, whole, logarithmic] = *choice.range;
    const double end = whole ? to + 1 : to;
    const double place = random.unit();
    const double value = logarithmic ? from * std::pow(end / from, place) : from + (end - from) * place;
    return whole ? std::format("{:.0f}", std::min(std::floor(value), to)) : std::format("{:.3g}", value);
}

}  // namespace

std::vector<Settings> grid_candidates(const SearchSpace& space) {
    std::vector<Settings> grid(1);
    for (const auto& [name, choice] : space) {
        const std::vector<std::string> values = all_values(name, choice);
        check_grid_size(static_cast<double>(grid.size() * values.size()));
        std::vector<Settings> wider;
        for (const Settings& settings : grid) {
            for (const std::string& value : values) wider.emplace_back(settings)[name] = value;
        }
        grid = std::move(wider);
    }
    return grid;
}

std::vector<Settings> random_candidates(const SearchSpace& space, std::size_t count, Seed seed) {
    // This many repeats in a row mean that a small space has been used up.
    constexpr int patience = 1000;
    Random random(seed);
    std::vector<Settings> candidates;
    std::set<Settings> seen;
    for (int repeats = 0; candidates.size() < count && repeats < patience; ++repeats) {
        Settings settings;
        for (const auto& [name, choice] : space) settings[name] = draw(choice, random);
        if (!seen.insert(settings).second) continue;
        candidates.push_back(std::move(settings));
        repeats = 0;
    }
    return candidates;
}

}  // namespace pandect
