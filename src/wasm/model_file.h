#pragma once

#include "api/classifier.h"
#include "wasm/buffer.h"

namespace pandect {

/// Checks a model file, which JavaScript then unpacks.
inline std::uint32_t unpacked_size(const Buffer& file) { return verify_envelope(file.bytes()).unpacked_size; }

}  // namespace pandect
