#pragma once

#include <algorithm>
#include <cmath>
#include <span>

namespace pandect {

/// Turns scores into shares that add up to one.
inline void softmax(std::span<float> scores) {
    const double highest = std::ranges::max(scores);
    double sum = 0;
    for (float& score : scores) sum += score = static_cast<float>(std::exp(score - highest));
    for (float& score : scores) score = static_cast<float>(score / sum);
}

inline double log_odds_of(double share) {
    constexpr double least = 1e-6;
    return std::log((share + least) / (1 - share + least));
}

}  // namespace pandect
