#include "files/model_file.h"

#include <libdeflate.h>
#define ZLIB_CONST
#include <zlib.h>

#include <filesystem>
#include <fstream>
#include <memory>
#include <new>

#include "base/error.h"
#include "base/input_limits.h"
#include "files/file_input.h"
#include "files/file_output.h"
#include "model/envelope.h"
#include "model/foreign_text.h"

namespace pandect {
namespace {

constexpr int gzip_window_bits = 16 + MAX_WBITS;

Bytes unpack_file(ByteView file, const std::string& kind) {
    Bytes unpacked(verify_envelope(file, kind).unpacked_size);
    // libdeflate unpacks much faster than zlib, but has no counterpart to Z_FILTERED.
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!decompressor) throw std::bad_alloc();
    const libdeflate_result result = libdeflate_gzip_decompress(decompressor.get(), file.data(), file.size(),
                                                                unpacked.data(), unpacked.size(), nullptr);
    require_intact(result == LIBDEFLATE_SUCCESS, "compression");
    return unpacked;
}

}  // namespace

Bytes pack_model(ByteView unpacked) {
    z_stream stream{};
    // Weights are noise to a string matcher: Z_FILTERED ignores the short chance matches that cost more than they save.
    if (deflateInit2(&stream, 5, Z_DEFLATED, gzip_window_bits, MAX_MEM_LEVEL, Z_FILTERED) != Z_OK) {
        throw std::bad_alloc();
    }
    Bytes gzip(deflateBound(&stream, unpacked.size()));
    stream.next_in = unpacked.data();
    stream.avail_in = static_cast<uInt>(unpacked.size());
    stream.next_out = gzip.data();
    stream.avail_out = static_cast<uInt>(gzip.size());
    deflate(&stream, Z_FINISH);
    gzip.resize(stream.total_out);
    deflateEnd(&stream);
    return seal_envelope(gzip, unpacked.size());
}

Bytes unpack_model(ByteView file) {
    Bytes unpacked = unpack_file(file, "model");
    model_content(unpacked);
    return unpacked;
}

Lexicon unpack_lexicon(ByteView file) { return lexicon_in(unpack_file(file, "lexicon")); }

Bytes read_model_bytes(const std::string& path) {
    check_readable(path);
    if (!std::filesystem::is_regular_file(path)) throw Error("a model must be an ordinary file");
    const std::uintmax_t size = std::filesystem::file_size(path);
    if (size > limits::unpacked_model_bytes) {
        throw Error("the file is larger than the limit of " + limits::in_mebibytes(limits::unpacked_model_bytes));
    }
    Bytes file(size);
    std::ifstream(path, std::ios::binary)
        .read(reinterpret_cast<char*>(file.data()), static_cast<std::streamsize>(size));
    return file;
}

void check_model_output(const std::string& path) {
    check_writable(path);
    if (begins_as_model(bytes_of(opening_of(path)))) return;
    throw Error(path + ": is not a model, so it will not be replaced; choose another name, or delete it first");
}

void write_model(const std::string& path, ByteView file) {
    check_model_output(path);
    write_whole(path, file);
}

Model read_model(const std::string& path) {
    return at_place(path, [&] { return Model(unpack_model(read_model_bytes(path))); });
}

}  // namespace pandect
