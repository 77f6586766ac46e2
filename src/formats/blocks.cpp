#include "formats/blocks.h"

#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>

#include <utility>

namespace pandect {

std::string_view look_ahead(Blocks& blocks) {
    const std::string_view first = blocks();
    // The block lies in the stream's own buffer, which a move leaves where it is.
    blocks = [rest = std::move(blocks), first, given = false]() mutable {
        return std::exchange(given, true) ? rest() : first;
    };
    return first;
}

bool is_utf8(std::string_view bytes) {
    struct Nowhere {
        void Put(char /*byte*/) {}
    } nowhere;
    for (rapidjson::MemoryStream stream(bytes.data(), bytes.size()); stream.Tell() < bytes.size();) {
        if (!rapidjson::UTF8<>::Validate(stream, nowhere)) return false;
    }
    return true;
}

}  // namespace pandect
