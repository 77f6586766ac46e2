#pragma once

#include "api/classifier.h"
#include "wasm/buffer.h"

namespace pandect {

inline void bind_query() {
    emscripten::value_object<Query>("Query")
        .field("top", &Query::top)
        .field("explain", &Query::explain)
        .field("alwaysAssign", &Query::always_assign);
}

/// Checks a model file, which JavaScript then unpacks.
inline std::uint32_t unpacked_size(const Buffer& file) { return verify_envelope(file.bytes()).unpacked_size; }

}  // namespace pandect
