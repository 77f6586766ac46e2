#include "eval/spot_check.h"

#include <algorithm>

#include "base/error.h"
#include "eval/hypergeometric.h"

namespace pandect {

ShareRight share_right(std::uint32_t right, std::uint32_t checked, std::uint32_t unchecked) {
    if (checked == 0 || right > checked || unchecked == 0)
        throw Misuse("a spot check needs some checked documents, no more right than checked, and some unchecked ones");
    const double estimate = static_cast<double>(right) / checked;
    const auto least_share = [&](std::uint32_t found) {
        return static_cast<double>(fewest_unchecked(found, checked, unchecked, 0.025)) / unchecked;
    };
    return {estimate, std::min(least_share(right), estimate), std::max(1 - least_share(checked - right), estimate)};
}

}  // namespace pandect
