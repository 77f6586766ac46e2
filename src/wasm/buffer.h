#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "api/formats.h"

namespace pandect {

/// Good only until the next call into the module, which may move the whole memory.
inline emscripten::val view_of(ByteView bytes) {
    return emscripten::val(emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

/// From a list of options' names and values, in turn.
inline Settings settings_of(const emscripten::val& list) {
    const auto words = emscripten::vecFromJSArray<std::string>(list);
    Settings settings;
    for (std::size_t at = 0; at + 1 < words.size(); at += 2) settings[words[at]] = words[at + 1];
    return settings;
}

/// Memory that JavaScript fills in place, so that a file is not copied on its way in.
class Buffer {
public:
    explicit Buffer(std::size_t size) : bytes_(size) {}

    static void bind() {
        emscripten::class_<Buffer>("Buffer").constructor<std::size_t>().function("view", &Buffer::view);
    }

    emscripten::val view() const { return view_of(bytes_); }
    ByteView bytes() const { return bytes_; }

private:
    Bytes bytes_;
};

}  // namespace pandect
