#include "text/offsets.h"

#include <algorithm>
#include <ranges>

#include "text/unicode.h"

namespace pandect {
namespace {

constexpr std::size_t milestone_bytes = 64;

}  // namespace

OffsetMap::OffsetMap(std::string_view utf8, OffsetUnit unit) : utf8_(utf8), unit_(unit) {
    for (std::size_t at = 0; at < utf8.size(); at += milestone_bytes) {
        milestones_.push_back(milestones_.back() + units_in(utf8.substr(at, milestone_bytes)));
    }
}

std::uint32_t OffsetMap::operator()(std::size_t byte_offset) const {
    const std::size_t beyond = byte_offset % milestone_bytes;
    return milestones_[byte_offset / milestone_bytes] + units_in(utf8_.substr(byte_offset - beyond, beyond));
}

std::uint32_t OffsetMap::byte_at(std::uint32_t offset) const {
    const auto bytes = std::views::iota(std::size_t{0}, utf8_.size());
    const auto is_before = [&](std::size_t byte) { return (*this)(byte + 1) <= offset; };
    return static_cast<std::uint32_t>(std::ranges::partition_point(bytes, is_before) - bytes.begin());
}

std::uint32_t OffsetMap::units_in(std::string_view bytes) const {
    const auto starts_surrogate_pair = [](char byte) { return static_cast<unsigned char>(byte) >= 0xF0; };
    const auto pairs = unit_ == OffsetUnit::utf16 ? std::ranges::count_if(bytes, starts_surrogate_pair) : 0;
    return static_cast<std::uint32_t>(count_code_points(bytes) + static_cast<std::size_t>(pairs));
}

}  // namespace pandect
