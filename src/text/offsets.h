#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace pandect {

enum class OffsetUnit : std::uint8_t { code_points, utf16 };

/// The page, from 1, that an offset lies on, or 0 in a text that has no pages.
inline std::uint32_t page_at(std::span<const std::uint32_t> page_starts, std::uint32_t offset) {
    return static_cast<std::uint32_t>(std::ranges::upper_bound(page_starts, offset) - page_starts.begin());
}

/// Turns byte offsets into a UTF-8 text into the offsets that a caller's own strings use.
class OffsetMap {
public:
    OffsetMap() = default;
    OffsetMap(std::string_view utf8, OffsetUnit unit);

    std::uint32_t operator()(std::size_t byte_offset) const;
    /// The other way round. An offset past the end gives the end.
    std::uint32_t byte_at(std::uint32_t offset) const;

private:
    std::uint32_t units_in(std::string_view bytes) const;

    std::string_view utf8_;
    OffsetUnit unit_ = OffsetUnit::code_points;
    std::vector<std::uint32_t> milestones_{0};
};

}  // namespace pandect
