#include "formats/documents/zip.h"

#include <boost/beast/zlib/inflate_stream.hpp>

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"
#include "formats/zip_layout.h"

namespace pandect {
namespace {

/// In a field of 32 bits, this says that the number is in the entry's Zip64 field.
constexpr std::uint64_t in_zip64 = 0xFFFFFFFF;

void require_whole_zip(bool holds) {
    if (!holds) throw Error("the file is damaged or cut short");
}

std::string_view span_of(std::string_view bytes, std::uint64_t at, std::uint64_t size) {
    require_whole_zip(at <= bytes.size() && size <= bytes.size() - at);
    return bytes.substr(at, size);
}

std::string_view rest_of(std::string_view bytes, std::uint64_t at) { return span_of(bytes, at, bytes.size() - at); }

std::uint64_t little_endian(std::string_view bytes, std::uint64_t at, std::size_t size) {
    std::uint64_t number = 0;
    for (unsigned shift = 0; const char byte : span_of(bytes, at, size)) {
        number |= std::uint64_t{static_cast<std::uint8_t>(byte)} << shift;
        shift += 8;
    }
    return number;
}

std::string_view directory_of(std::string_view bytes) {
    const std::size_t end = bytes.rfind("PK\x05\x06");
    require_whole_zip(end != bytes.npos);
    if (end >= 20 && bytes.substr(end - 20).starts_with("PK\x06\x07")) {
        const std::string_view record = rest_of(bytes, little_endian(bytes, end - 12, 8));
        return span_of(bytes, little_endian(record, 48, 8), little_endian(record, 40, 8));
    }
    return span_of(bytes, little_endian(bytes, end + 16, 4), little_endian(bytes, end + 12, 4));
}

void apply_extra_fields(std::string_view fields, ZipEntry& entry, std::uint64_t& offset) {
    constexpr std::uint64_t zip64 = 1;
    constexpr std::uint64_t unicode_name = 0x7075;
    while (fields.size() >= 4 && little_endian(fields, 2, 2) <= fields.size() - 4) {
        const std::uint64_t kind = little_endian(fields, 0, 2);
        std::string_view field = fields.substr(4, little_endian(fields, 2, 2));
        fields.remove_prefix(4 + field.size());
        if (kind == unicode_name) entry.name = rest_of(field, 5);
        for (std::uint64_t* number : {&entry.size, &entry.packed_size, &offset}) {
            if (kind != zip64 || *number != in_zip64) continue;
            *number = little_endian(field, 0, 8);
            field.remove_prefix(8);
        }
    }
}

std::string inflated(std::string_view packed_and_rest, std::size_t size) {
    namespace zlib = boost::beast::zlib;
    std::string bytes(size, '\0');
    zlib::z_params stream{packed_and_rest.data(), packed_and_rest.size(), 0, bytes.data(), size};
    boost::beast::error_code outcome;
    zlib::inflate_stream().write(stream, zlib::Flush::sync, outcome);
    bytes.resize(stream.total_out);
    return bytes;
}

}  // namespace

std::string ZipEntry::unpack() const {
    constexpr std::uint16_t stored = 0;
    constexpr std::uint16_t deflated = 8;
    if (is_encrypted) throw Error("is protected by a password; unpack it first");
    if (is_link) throw Error("is a link or a device, not a file");
    if (method != stored && method != deflated) throw Error("is packed in an unusual way; unpack it first");
    const std::string_view packed =
        rest_of(from_header, 30 + little_endian(from_header, 26, 2) + little_endian(from_header, 28, 2));
    // The inflater looks a few bytes ahead.
    std::string bytes = method == stored ? std::string(span_of(packed, 0, size))
                                         : inflated(packed.substr(0, span_of(packed, 0, packed_size).size() + 8), size);
    require_whole_zip(bytes.size() == size && crc32_of(bytes) == crc);
    return bytes;
}

std::vector<ZipEntry> zip_entries(std::string_view bytes) {
    constexpr std::size_t header_bytes = 46;
    constexpr std::uint64_t unix_link = 0xA;
    std::vector<ZipEntry> entries;
    for (std::string_view rest = directory_of(bytes); !rest.empty();) {
        require_whole_zip(rest.starts_with("PK\x01\x02"));
        const auto number = [&](std::size_t at, std::size_t size) { return little_endian(rest, at, size); };
        ZipEntry entry{.name = span_of(rest, header_bytes, number(28, 2)),
                       .size = number(24, 4),
                       .is_link = number(38, 4) >> 28 == unix_link,
                       .packed_size = number(20, 4),
                       .crc = static_cast<std::uint32_t>(number(16, 4)),
                       .method = static_cast<std::uint16_t>(number(10, 2)),
                       .is_encrypted = (number(8, 2) & 1) != 0};
        std::uint64_t offset = number(42, 4);
        apply_extra_fields(span_of(rest, header_bytes + number(28, 2), number(30, 2)), entry, offset);
        entry.from_header = rest_of(bytes, offset);
        rest = rest_of(rest, header_bytes + number(28, 2) + number(30, 2) + number(32, 2));
        if (entry.name.empty() || entry.name.ends_with('/') || entry.name.ends_with('\\')) continue;
        if (entries.size() == limits::zip_entries) {
            throw Error("holds more than the limit of " + counted(limits::zip_entries, "file"));
        }
        entries.push_back(entry);
    }
    return entries;
}

}  // namespace pandect
