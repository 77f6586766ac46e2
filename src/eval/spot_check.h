#pragma once

#include <cstdint>

namespace pandect {

/// Shares, from 0 to 1.
struct ShareRight {
    double estimate;
    double low;
    double high;
};

/// Of the documents that were not checked, when `checked` were drawn at random and `right` of those were right.
/// The 95% interval is exact: it has every share under which the result is not in a tail of the hypergeometric law.
ShareRight share_right(std::uint32_t right, std::uint32_t checked, std::uint32_t unchecked);

}  // namespace pandect
