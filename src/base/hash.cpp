#include "base/hash.h"

#include <xxhash.h>

namespace pandect {

std::uint64_t hash_of(ByteView bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

}  // namespace pandect
