#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pandect {

/// How much a model saw of a label in training.
enum class Band : std::uint8_t { frequent, few, zero };

inline constexpr std::array<std::string_view, 3> band_names{"frequent", "few", "zero"};

/// `few` is 50 in the EURLEX57K papers and 10 in Kampili's thesis.
inline Band band_of(std::uint32_t training_documents, std::uint32_t few) {
    if (training_documents == 0) return Band::zero;
    return training_documents <= few ? Band::few : Band::frequent;
}

}  // namespace pandect
