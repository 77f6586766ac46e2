#include "formats/zip_layout.h"

#include <algorithm>
#include <array>

namespace pandect {
namespace {

/// In a field of four bytes, this says that the value is in the Zip64 record.
constexpr std::uint64_t see_zip64 = 0xFFFFFFFF;
constexpr std::uint64_t zip64_version = 45;

struct ZipField {
    std::uint64_t value;
    int bytes;
};

/// A value that is too large for its field becomes all ones.
std::string zip_fields(std::initializer_list<ZipField> fields) {
    std::string written;
    for (const auto [value, bytes] : fields) {
        const std::uint64_t bounded = std::min(value, ~std::uint64_t{0} >> (64 - 8 * bytes));
        for (int byte = 0; byte < bytes; ++byte) written += static_cast<char>(bounded >> (8 * byte));
    }
    return written;
}

}  // namespace

std::uint32_t crc32_of(std::string_view bytes, std::uint32_t earlier) {
    static const auto table = [] {
        std::array<std::uint32_t, 256> own{};
        for (std::uint32_t byte = 0; byte < own.size(); ++byte) {
            own[byte] = byte;
            for (int bit = 0; bit < 8; ++bit) own[byte] = (own[byte] >> 1) ^ ((own[byte] & 1) * 0xEDB88320);
        }
        return own;
    }();
    std::uint32_t crc = ~earlier;
    for (const char byte : bytes) crc = (crc >> 8) ^ table[(crc ^ static_cast<std::uint8_t>(byte)) & 0xFF];
    return ~crc;
}

std::string ZipLayout::open(std::string_view path, std::uint64_t size, std::uint32_t crc, std::uint32_t time) {
    constexpr std::uint64_t utf8_names = 0x800;
    constexpr std::uint64_t made_on_unix = 0x300;
    constexpr std::uint64_t plain_readable_file = std::uint64_t{0100644} << 16;
    const std::string sizes = size >= see_zip64 ? zip_fields({{size, 8}, {size, 8}}) : "";
    const std::string place = offset_ >= see_zip64 ? zip_fields({{offset_, 8}}) : "";
    const auto extra = [](const std::string& values) {
        return values.empty() ? values : zip_fields({{1, 2}, {values.size(), 2}}) + values;
    };
    const std::uint64_t version = sizes.empty() && place.empty() ? 20 : zip64_version;
    const std::string shared = zip_fields(
        {{version, 2}, {utf8_names, 2}, {0, 2}, {time, 4}, {crc, 4}, {size, 4}, {size, 4}, {path.size(), 2}});

    directory_ += zip_fields({{0x02014B50, 4}, {made_on_unix + zip64_version, 2}}) + shared;
    directory_ += zip_fields({{extra(sizes + place).size(), 2}, {0, 6}, {plain_readable_file, 4}, {offset_, 4}});
    directory_.append(path).append(extra(sizes + place));

    std::string header = zip_fields({{0x04034B50, 4}}) + shared + zip_fields({{extra(sizes).size(), 2}});
    header.append(path).append(extra(sizes));
    offset_ += header.size() + size;
    ++files_;
    return header;
}

std::string ZipLayout::close() const {
    const std::uint64_t size = directory_.size();
    std::string end = directory_;
    if (files_ >= 0xFFFF || offset_ >= see_zip64 || size >= see_zip64) {
        end += zip_fields({{0x06064B50, 4}, {44, 8}, {zip64_version, 2}, {zip64_version, 2}, {0, 8}});
        end += zip_fields({{files_, 8}, {files_, 8}, {size, 8}, {offset_, 8}});
        end += zip_fields({{0x07064B50, 4}, {0, 4}, {offset_ + size, 8}, {1, 4}});
    }
    return end + zip_fields({{0x06054B50, 4}, {0, 4}, {files_, 2}, {files_, 2}, {size, 4}, {offset_, 4}, {0, 2}});
}

}  // namespace pandect
