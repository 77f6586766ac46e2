#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/error.h"
#include "io/archive_reader.h"

namespace pandect {

/// The text of a plain, gzip or xz file as UTF-8 with no byte order mark. "-" is standard input.
/// An empty `encoding` means UTF-8, and a byte order mark outranks it.
/// Throws, without the file's name, as soon as a line or the whole is too long.
std::string read_text(const std::string& path, const std::string& encoding, std::uint64_t most_bytes);
std::string read_text(const Blocks& blocks, const std::string& encoding, std::uint64_t most_bytes);

/// As `read_text`, for a file that no encoding can be given for, such as a list of labels or of names.
std::string read_utf8(const Blocks& blocks, std::uint64_t most_bytes);

std::string read_bytes(const Blocks& blocks, std::uint64_t most_bytes);
Error file_too_large(std::uint64_t most_bytes);

/// The first block, which `blocks` will give again.
std::string_view look_ahead(Blocks& blocks);

bool is_utf8(std::string_view bytes);
/// Throws with the line at which `text` is not in that encoding.
std::string as_utf8(std::string text, const std::string& encoding);

/// The text of one document, which is plain text or a web page. Throws without the file's name.
std::string read_document(const std::string& path, const std::string& encoding);
std::string read_document(const Blocks& blocks, std::string_view extension, const std::string& encoding);

/// The last extension that is not ".gz" or ".xz", in lower case, with its dot.
std::string content_extension(const std::string& path);

/// A file's or folder's own name, even where its path ends with a slash.
std::string last_name(const std::string& path);

/// Throws with the system's reason unless `path` is something that can be read as a file.
void check_readable(const std::string& path);

}  // namespace pandect
