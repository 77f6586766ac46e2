#include "eval/hypergeometric.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace pandect {
namespace {

double log_choose(double whole, double part) {
    return std::lgamma(whole + 1) - std::lgamma(part + 1) - std::lgamma(whole - part + 1);
}

/// The chance that a draw of `drawn` has at least `found` of the `marked` among `all`.
double chance_of_at_least(std::uint32_t found, std::uint32_t drawn, double marked, double all) {
    double sum = 0;
    for (std::uint32_t own = found; own <= drawn && own <= marked; ++own) {
        if (drawn - own > all - marked) continue;
        sum += std::exp(log_choose(marked, own) + log_choose(all - marked, drawn - own) - log_choose(all, drawn));
    }
    return sum;
}

}  // namespace

std::uint32_t fewest_unchecked(std::uint32_t found, std::uint32_t checked, std::uint32_t unchecked, double tail) {
    // A chance can be the tail exactly, as 1 in 20 is, and rounding must not then decide.
    constexpr double rounding = 1e-8;
    const double all = static_cast<double>(checked) + unchecked;
    const auto counts = std::views::iota(std::uint64_t{0}, std::uint64_t{unchecked});
    const auto is_too_few = [&](std::uint64_t others) {
        return chance_of_at_least(found, checked, static_cast<double>(found + others), all) <= tail * (1 + rounding);
    };
    return static_cast<std::uint32_t>(std::ranges::partition_point(counts, is_too_few) - counts.begin());
}

}  // namespace pandect
