#pragma once

#include <cstdint>

namespace pandect {

/// `checked` documents were drawn at random, and `found` of them were of some kind. This is the fewest of that kind
/// among the `unchecked` ones under which finding so many has a chance of more than `tail`. It is an exact bound.
std::uint32_t fewest_unchecked(std::uint32_t found, std::uint32_t checked, std::uint32_t unchecked, double tail);

inline std::uint32_t most_unchecked(std::uint32_t found, std::uint32_t checked, std::uint32_t unchecked, double tail) {
    return unchecked - fewest_unchecked(checked - found, checked, unchecked, tail);
}

}  // namespace pandect
