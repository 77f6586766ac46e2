#pragma once

#include "api/classifier.h"
#include "wasm/buffer.h"

namespace pandect {

inline void bind_query() {
    emscripten::value_object<Query>("Query")
        .field("top", &Query::top)
        .field("explain", &Query::explain)
        .field("alwaysAssign", &Query::always_assign)
        .field("passages", &Query::passages);
}

/// `on_progress` must outlive the caller.
inline api::Caller caller_of(const emscripten::val& on_progress) {
    const auto report = [&on_progress](std::string_view stage, std::size_t done, std::size_t total) {
        on_progress(std::string(stage), done, total);
    };
    return {{.on_progress = report}};
}

/// Checks the file of a model or a lexicon, which JavaScript then unpacks.
inline std::uint32_t unpacked_size(const Buffer& file, const std::string& kind) {
    return verify_envelope(file.bytes(), kind).unpacked_size;
}

}  // namespace pandect
