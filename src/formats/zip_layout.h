#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pandect {

/// It goes on from that of the earlier bytes. WebAssembly has no zlib to ask.
std::uint32_t crc32_of(std::string_view bytes, std::uint32_t earlier = 0);

/// All of a zip file but its files' bytes, which are stored as they are. A browser can then hand over files that lie
/// on disk as a zip without reading them into memory, which no library of zip writers allows.
class ZipLayout {
public:
    /// Midnight at the start of 1980, as MS-DOS writes it: the date in the high half.
    static constexpr std::uint32_t earliest_time = 0x00210000;

    /// What goes in front of the next file. `path` is UTF-8.
    std::string open(std::string_view path, std::uint64_t size, std::uint32_t crc, std::uint32_t time = earliest_time);

    /// What goes after the last.
    std::string close() const;

private:
    std::string directory_;
    std::uint64_t files_ = 0;
    std::uint64_t offset_ = 0;
};

}  // namespace pandect
