#pragma once

#include <string>

#include "base/bytes.h"

namespace pandect {

/// XXH3-64. Models store it, as their checksum and their fingerprint.
std::uint64_t hash_of(ByteView bytes);

inline std::uint64_t hash_of(std::string_view text) { return hash_of(bytes_of(text)); }

/// Sixteen hexadecimal digits, in lower case.
std::string hex_of(std::uint64_t hash);

template <typename Item>
std::uint64_t hash_of_items(std::span<const Item> items) {
    return hash_of(ByteView(reinterpret_cast<const std::uint8_t*>(items.data()), items.size_bytes()));
}

}  // namespace pandect
