#include "eval/spot_check.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "base/error.h"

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

/// The fewest of the unchecked documents that may be of a kind of which `found` were drawn.
double fewest(std::uint32_t found, std::uint32_t checked, std::uint32_t unchecked) {
    constexpr double tail = 0.025;
    const double all = static_cast<double>(checked) + unchecked;
    const auto counts = std::views::iota(std::uint64_t{0}, std::uint64_t{unchecked});
    const auto is_too_few = [&](std::uint64_t others) {
        return chance_of_at_least(found, checked, static_cast<double>(found + others), all) <= tail;
    };
    return static_cast<double>(std::ranges::partition_point(counts, is_too_few) - counts.begin());
}

}  // namespace

ShareRight share_right(std::uint32_t right, std::uint32_t checked, std::uint32_t unchecked) {
    if (checked == 0 || right > checked || unchecked == 0)
        throw Misuse("a spot check needs some checked documents, no more right than checked, and some unchecked ones");
    const double estimate = static_cast<double>(right) / checked;
    return {estimate, std::min(fewest(right, checked, unchecked) / unchecked, estimate),
            std::max(1 - fewest(checked - right, checked, unchecked) / unchecked, estimate)};
}

}  // namespace pandect
