#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/options.h"
#include "base/random.h"

namespace pandect {

struct NumberRange {
    double from;
    double to;
    bool whole;
    bool logarithmic;
};

/// What one setting may be: any of `values`, or else a number in `range`.
struct Choice {
    std::vector<std::string> values;
    std::optional<NumberRange> range;
};

using SearchSpace = std::map<std::string, Choice>;

inline constexpr std::size_t most_candidates = 10000;

/// Every combination. Throws if there are too many, or if a range is not of evenly spaced whole numbers.
std::vector<Settings> grid_candidates(const SearchSpace& space);

/// Up to `count` different ones, drawn at random. A larger count only adds to them.
std::vector<Settings> random_candidates(const SearchSpace& space, std::size_t count, Seed seed);

}  // namespace pandect
