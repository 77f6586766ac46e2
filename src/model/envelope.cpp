#include "model/envelope.h"

#include <flatbuffers/base.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <string>

#include "base/error.h"
#include "base/hash.h"
#include "base/input_limits.h"

namespace pandect {
namespace {

/// RFC 1952: deflate, an extra field, no time, an unknown system; then 20 extra bytes, the subfield "Pd" of 16.
constexpr std::array<std::uint8_t, 16> signature{0x1F, 0x8B, 8, 4, 0, 0, 0, 0, 0, 0xFF, 20, 0, 'P', 'd', 16, 0};
constexpr std::size_t checksum_at = 16;
constexpr std::size_t version_at = 24;
constexpr std::size_t size_at = 28;
constexpr std::size_t header_size = 32;
constexpr std::size_t plain_header_size = 10;

template <typename Number>
Number read_at(ByteView file, std::size_t at) {
    Number number = 0;
    std::memcpy(&number, &file[at], sizeof number);
    return flatbuffers::EndianScalar(number);
}

template <typename Number>
void write_at(Bytes& file, std::size_t at, Number number) {
    number = flatbuffers::EndianScalar(number);
    std::memcpy(&file[at], &number, sizeof number);
}

std::uint64_t checksum_of(ByteView file) { return hash_of(file.subspan(version_at)); }

void check_size(std::size_t unpacked_size) {
    if (unpacked_size > limits::unpacked_model_bytes) {
        throw Error("the model unpacks to more than the limit of " +
                    limits::in_mebibytes(limits::unpacked_model_bytes));
    }
}

}  // namespace

bool begins_as_model(ByteView opening) {
    const std::size_t present = std::min(opening.size(), signature.size());
    return std::ranges::equal(opening.first(present), std::span(signature).first(present));
}

bool is_from_later_release(ByteView file) {
    return file.size() >= header_size && read_at<std::uint32_t>(file, version_at) > format_version;
}

Envelope verify_envelope(ByteView file, const std::string& kind) {
    if (file.empty()) throw Error("the " + kind + " file is empty");
    if (!begins_as_model(file)) throw Error("this is not a Pandect " + kind);
    if (file.size() < header_size || read_at<std::uint64_t>(file, checksum_at) != checksum_of(file)) {
        throw Error("the " + kind + " is damaged or incomplete: its checksum does not match");
    }
    const Envelope envelope{read_at<std::uint32_t>(file, version_at), read_at<std::uint32_t>(file, size_at)};
    if (envelope.version > format_version) {
        throw Error("the " + kind + " has format version " + std::to_string(envelope.version) +
                    ", and this release reads up to " + std::to_string(format_version) + "; update Pandect");
    }
    check_size(envelope.unpacked_size);
    return envelope;
}

Bytes seal_envelope(ByteView gzip, std::size_t unpacked_size, std::uint32_t version) {
    check_size(unpacked_size);
    Bytes file(header_size + gzip.size() - plain_header_size);
    std::ranges::copy(signature, file.begin());
    std::ranges::copy(gzip.subspan(plain_header_size), file.begin() + header_size);
    write_at(file, version_at, version);
    write_at(file, size_at, static_cast<std::uint32_t>(unpacked_size));
    write_at(file, checksum_at, checksum_of(file));
    return file;
}

}  // namespace pandect
