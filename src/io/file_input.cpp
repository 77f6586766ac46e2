#include "io/file_input.h"

#include <archive.h>
#include <iconv.h>
#include <simdjson.h>
#include <unistd.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <memory>

#include "base/error.h"
#include "base/input_limits.h"
#include "io/html.h"
#include "io/strings.h"

namespace pandect {
namespace {

constexpr std::size_t block_size = limits::mebibyte;

std::string line_of(std::string_view text, std::size_t offset) {
    return line_place(1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n')));
}

/// zlib reads the file, gzipped or not, and libarchive only xz: its own gzip filter does not verify the checksum.
struct Source {
    std::unique_ptr<gzFile_s, decltype(&gzclose)> file;
    std::string block = std::string(block_size, '\0');
};

la_ssize_t read_block(archive* reader, void* context, const void** block) {
    Source& source = *static_cast<Source*>(context);
    *block = source.block.data();
    const int count = gzread(source.file.get(), source.block.data(), block_size);
    int status = Z_OK;
    gzerror(source.file.get(), &status);
    if (status == Z_OK) return count;
    archive_set_error(reader, EIO, "%s", status == Z_BUF_ERROR ? "it ends too soon" : zError(status));
    return ARCHIVE_FATAL;
}

std::string unpack(const std::string& path, std::uint64_t most_bytes) {
    if (path != "-") check_readable(path);
    Source source{{path == "-" ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rb"), gzclose}};
    if (!source.file) throw Error(std::string("cannot be read: ") + std::strerror(errno));
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
    const auto fail = [&] {
        const char* cause = archive_error_string(reader.get());
        throw Error(std::string("the file is damaged or cut short (") + (cause ? cause : "it ends too soon") + ")");
    };
    archive_read_support_filter_xz(reader.get());
    archive_read_support_format_raw(reader.get());
    archive_read_support_format_empty(reader.get());
    if (archive_read_open(reader.get(), &source, nullptr, read_block, nullptr) != ARCHIVE_OK) fail();
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(reader.get(), &entry);
    if (status == ARCHIVE_EOF) return {};
    if (status != ARCHIVE_OK) fail();

    std::string bytes;
    std::string block(block_size, '\0');
    std::size_t line_start = 0;
    while (const la_ssize_t count = archive_read_data(reader.get(), block.data(), block.size())) {
        if (count < 0) fail();
        const std::string_view fresh(block.data(), static_cast<std::size_t>(count));
        if (bytes.size() + fresh.size() > most_bytes) {
            throw Error("the file is larger than the limit of " + limits::in_mebibytes(most_bytes));
        }
        if (bytes.size() + std::min(fresh.find_first_of("\r\n"), fresh.size()) - line_start > limits::line_bytes) {
            throw Error(line_of(bytes, line_start) + ": the line is longer than the limit of " +
                        limits::in_mebibytes(limits::line_bytes));
        }
        if (const auto last = fresh.find_last_of("\r\n"); last != fresh.npos) line_start = bytes.size() + last + 1;
        bytes += fresh;
    }
    return bytes;
}

std::string decode(std::string bytes, const std::string& encoding) {
    const iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) throw Error("--encoding " + encoding + " is not known");
    std::string text(bytes.size() * 4, '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    text.resize(text.size() - out_left);
    if (in_left > 0) throw Error(line_of(text, text.size()) + ": the text is not " + encoding + "; check --encoding");
    return text;
}

}  // namespace

void check_readable(const std::string& path) {
    if (access(path.c_str(), R_OK) != 0) throw Error(std::string("cannot be read: ") + std::strerror(errno));
    if (std::filesystem::is_directory(path)) throw Error("is a folder, not a file");
}

std::string read_text(const std::string& path, const std::string& encoding, std::uint64_t most_bytes) {
    std::string text = unpack(path, most_bytes);
    if (!encoding.empty()) text = decode(std::move(text), encoding);
    // Zero bytes are valid UTF-8, but only UTF-16 and binary files have them.
    const auto valid = simdjson::validate_utf8(text);
    if (!valid || text.find('\0') != text.npos) {
        std::size_t begin = 0;
        for (std::size_t end = 0; (end = text.find('\n', begin)) != text.npos; begin = end + 1) {
            const std::string_view line = std::string_view(text).substr(begin, end - begin);
            if (!simdjson::validate_utf8(line) || line.find('\0') != line.npos) break;
        }
        throw Error(line_of(text, begin) +
                    (valid ? ": the text has a zero byte; remove it, or" : ": the text is not UTF-8;") +
                    " name its encoding with --encoding, such as windows-1253 or utf-16");
    }
    constexpr std::string_view byte_order_mark = "\uFEFF";
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    return text;
}

std::string content_extension(const std::string& path) {
    std::filesystem::path name = ascii_lower(path);
    if (name.extension() == ".gz" || name.extension() == ".xz") name = name.stem();
    return name.extension().string();
}

std::string read_document(const std::string& path, const std::string& encoding) {
    return at_place(path, [&] {
        constexpr std::array not_plain{".pdf", ".doc",  ".docx", ".odt",  ".rtf", ".png",
                                       ".jpg", ".jpeg", ".tif",  ".tiff", ".xls", ".xlsx"};
        const std::string extension = content_extension(path);
        if (std::ranges::count(not_plain, extension) > 0) {
            throw Error("a " + extension + " file is not plain text; save its text as a .txt file");
        }
        const std::string text = read_text(path, encoding, limits::document_bytes);
        return is_html(extension, text) ? text_of_html(text) : text;
    });
}

}  // namespace pandect
