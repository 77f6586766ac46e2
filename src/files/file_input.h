#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/error.h"
#include "files/archive_reader.h"
#include "formats/file_kind.h"

namespace pandect {

/// The text of a plain, gzip or xz file as UTF-8 with no byte order mark. "-" is standard input.
/// An empty `encoding` means UTF-8, and a byte order mark outranks it.
/// Throws, without the file's name, as soon as a line or the whole is too long.
std::string read_text(const std::string& path, const std::string& encoding, std::uint64_t most_bytes);
std::string read_text(const Blocks& blocks, const std::string& encoding, std::uint64_t most_bytes);

/// As `read_text`, for a file that no encoding can be given for, such as a list of labels or of names.
std::string read_utf8(const Blocks& blocks, std::uint64_t most_bytes);

std::string read_bytes(const Blocks& blocks, std::uint64_t most_bytes);
/// The same for a text, which is refused as soon as a line is too long.
std::string read_lines(const Blocks& blocks, std::uint64_t most_bytes);
Error line_too_long(std::size_t line);

/// Throws with the line at which `text` is not in that encoding.
std::string as_utf8(std::string text, const std::string& encoding, std::size_t first_line = 1);

/// A file's or folder's own name, even where its path ends with a slash.
std::string last_name(const std::string& path);

/// Throws with the system's reason unless `path` is something that can be read as a file.
void check_readable(const std::string& path);

}  // namespace pandect
