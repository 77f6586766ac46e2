#pragma once

#include <string>

#include "base/bytes.h"

namespace pandect {

/// Throws now if `write_whole` could not write there, so that long work is not wasted.
void check_writable(const std::string& path);

/// Replaces the file in one step: it holds either what it held before or all of `bytes`.
void write_whole(const std::string& path, ByteView bytes);

}  // namespace pandect
