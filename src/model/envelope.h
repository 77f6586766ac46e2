#pragma once

#include <cstdint>
#include <string>

#include "base/bytes.h"

namespace pandect {

/// A `.pandect` file is a gzip stream whose header also holds the format version, the unpacked size and a checksum.
/// So all three are checked before a byte is unpacked, and each platform unpacks with the gzip that it already has.
inline constexpr std::uint32_t format_version = 2;

struct Envelope {
    std::uint32_t version;
    std::uint32_t unpacked_size;
};

/// Whether a file that opens with these bytes is a model, even a damaged one or one from a later release.
bool begins_as_model(ByteView opening);

/// Whether it is a model that only a later release can read.
bool is_from_later_release(ByteView file);

/// Throws unless `file` is a whole, unchanged model that this release can read. A lexicon has the same envelope, so
/// `kind` is what a message calls the file.
Envelope verify_envelope(ByteView file, const std::string& kind = "model");

/// Makes a model file of a gzip stream with a plain ten-byte header, as zlib and CompressionStream write it.
Bytes seal_envelope(ByteView gzip, std::size_t unpacked_size, std::uint32_t version = format_version);

}  // namespace pandect
