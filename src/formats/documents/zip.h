#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pandect {

/// A file in a zip. It points into the zip's bytes.
struct ZipEntry {
    std::string_view name;  ///< In UTF-8, or in whatever its maker's system used.
    std::uint64_t size = 0;
    bool is_link = false;

    std::string_view from_header;
    std::uint64_t packed_size = 0;
    std::uint32_t crc = 0;
    std::uint16_t method = 0;
    bool is_encrypted = false;

    /// Never more than `size` bytes, whatever the packed ones hold.
    std::string unpack() const;
};

/// Reads the directory of a zip in memory, since libarchive has no build for WebAssembly. Folders are left out.
std::vector<ZipEntry> zip_entries(std::string_view bytes);

}  // namespace pandect
