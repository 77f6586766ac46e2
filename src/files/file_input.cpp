#include "files/file_input.h"

#include <iconv.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <utility>

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"

namespace pandect {
namespace {

struct NotUtf8 : Error {
    explicit NotUtf8(const std::string& where)
        : Error(where + "; name its encoding, such as windows-1253 or utf-16, with " + option_name("encoding")),
          fault(where) {}
    std::string fault;
};

std::size_t lines_before(std::string_view text, std::size_t offset) {
    return static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n'));
}

/// Calls `inspect(so_far, fresh)` before each block is added.
template <typename Inspect>
std::string gather(const Blocks& blocks, std::uint64_t most_bytes, Inspect&& inspect) {
    std::string bytes;
    for (std::string_view fresh; !(fresh = blocks()).empty(); bytes += fresh) {
        if (bytes.size() + fresh.size() > most_bytes) throw file_too_large(most_bytes);
        inspect(bytes, fresh);
    }
    return bytes;
}

std::string decode(std::string bytes, const std::string& encoding, const std::string& advice, std::size_t first_line) {
    const iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        throw Error(option_name("encoding") + " " + encoding + " is not known");
    std::string text(bytes.size() * 4, '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    // It may hold a letter back, in case an accent follows.
    iconv(converter, nullptr, nullptr, &out, &out_left);
    iconv_close(converter);
    text.resize(text.size() - out_left);
    if (in_left > 0)
        throw Error(line_place(first_line + lines_before(text, text.size())) + ": the text is not " + encoding + "; " +
                    advice);
    return text;
}

}  // namespace

void check_readable(const std::string& path) {
    if (access(path.c_str(), R_OK) != 0) throw Error(std::string("cannot be read: ") + std::strerror(errno));
    if (std::filesystem::is_directory(path)) throw Error("is a folder, not a file");
}

Error line_too_long(std::size_t line) {
    return Error(line_place(line) + ": the line is longer than the limit of " +
                 limits::in_mebibytes(limits::line_bytes));
}

std::string read_bytes(const Blocks& blocks, std::uint64_t most_bytes) {
    return gather(blocks, most_bytes, [](std::string_view, std::string_view) {});
}

std::string read_lines(const Blocks& blocks, std::uint64_t most_bytes) {
    std::size_t line_start = 0;
    return gather(blocks, most_bytes, [&](std::string_view bytes, std::string_view fresh) {
        const std::string_view first = fresh.substr(0, fresh.find('\n'));
        if (bytes.size() + std::min(first.find('\r'), first.size()) - line_start > limits::line_bytes) {
            throw line_too_long(1 + lines_before(bytes, line_start));
        }
        const auto last =
            std::find_if(fresh.rbegin(), fresh.rend(), [](char byte) { return byte == '\n' || byte == '\r'; });
        if (last != fresh.rend()) line_start = bytes.size() + static_cast<std::size_t>(fresh.rend() - last);
    });
}

std::string read_text(const std::string& path, const std::string& encoding, std::uint64_t most_bytes) {
    return read_text(file_blocks(path), encoding, most_bytes);
}

std::string read_text(const Blocks& blocks, const std::string& encoding, std::uint64_t most_bytes) {
    return as_utf8(read_lines(blocks, most_bytes), encoding);
}

std::string read_utf8(const Blocks& blocks, std::uint64_t most_bytes) {
    try {
        return read_text(blocks, {}, most_bytes);
    } catch (const NotUtf8& error) {
        throw Error(error.fault + "; save it as UTF-8, since " + option_name("encoding") +
                    " is only for documents and corpora");
    }
}

std::string as_utf8(std::string text, const std::string& encoding, std::size_t first_line) {
    constexpr std::string_view byte_order_mark = "\uFEFF";
    // A file that states its encoding is obeyed, whatever was given for the others.
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        text = decode(std::move(text), "UTF-16", "the file is damaged", first_line);
    } else if (!encoding.empty() && !text.starts_with(byte_order_mark)) {
        text = decode(std::move(text), encoding, "check " + option_name("encoding"), first_line);
    }
    // Zero bytes are valid UTF-8, but only UTF-16 and binary files have them.
    const bool valid = is_utf8(text);
    if (!valid || text.find('\0') != text.npos) {
        std::size_t begin = 0;
        for (std::size_t end = 0; (end = text.find('\n', begin)) != text.npos; begin = end + 1) {
            const std::string_view line = std::string_view(text).substr(begin, end - begin);
            if (!is_utf8(line) || line.find('\0') != line.npos) break;
        }
        throw NotUtf8(line_place(first_line + lines_before(text, begin)) +
                      (valid ? ": the text has a zero byte" : ": the text is not UTF-8"));
    }
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    return text;
}

std::string last_name(const std::string& path) {
    const std::vector<std::string_view> names = tokens_of(path, "/");
    return names.empty() ? path : std::string(names.back());
}

}  // namespace pandect
