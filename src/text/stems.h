#pragma once

#include <string_view>

namespace pandect {

// Stored models depend on these two rules, so they cannot change within a format version.

/// A folded word without the vowels, s and n at its end, which carry most inflection in Latin and Greek script.
std::string_view stem_of(std::string_view word);

/// The first five letters of a stem, which words of one family share: "pollutant" and "pollution".
std::string_view root_of(std::string_view stem);

}  // namespace pandect
