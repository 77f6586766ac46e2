#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace pandect {

enum class OffsetUnit : std::uint8_t { code_points, utf16 };

/// Turns byte offsets into a UTF-8 text into the offsets that a caller's own strings use.
class OffsetMap {
public:
    OffsetMap() = default;
    OffsetMap(std::string_view utf8, OffsetUnit unit);

    std::uint32_t operator()(std::size_t byte_offset) const;

private:
    std::uint32_t units_in(std::string_view bytes) const;

    std::string_view utf8_;
    OffsetUnit unit_ = OffsetUnit::code_points;
    std::vector<std::uint32_t> milestones_{0};
};

}  // namespace pandect
