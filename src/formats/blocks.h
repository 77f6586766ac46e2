#pragma once

#include <functional>
#include <string_view>

namespace pandect {

/// A stream of bytes. Each call gives the next block, which lasts until the call after it. The last is empty.
using Blocks = std::function<std::string_view()>;

inline constexpr std::size_t block_bytes = std::size_t{1} << 16;

/// The first block, which `blocks` will give again.
std::string_view look_ahead(Blocks& blocks);

bool is_utf8(std::string_view bytes);

}  // namespace pandect
