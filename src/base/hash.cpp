#include "base/hash.h"

#include <xxhash.h>

namespace pandect {

std::uint64_t hash_of(ByteView bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

std::string hex_of(std::uint64_t hash) {
    std::string digits(16, '0');
    for (auto digit = digits.rbegin(); hash != 0; ++digit, hash /= 16) *digit = "0123456789abcdef"[hash % 16];
    return digits;
}

}  // namespace pandect
