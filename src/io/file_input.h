#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pandect {

/// The text of a plain, gzip or xz file as UTF-8 with no byte order mark. "-" is standard input.
/// An empty `encoding` means UTF-8. Throws, without the file's name, as soon as a line or the whole is too long.
std::string read_text(const std::string& path, const std::string& encoding, std::uint64_t most_bytes);

/// The text of one document, which is plain text or a web page. Throws with the file's name.
std::string read_document(const std::string& path, const std::string& encoding);

/// The last extension that is not ".gz" or ".xz", in lower case, with its dot.
std::string content_extension(const std::string& path);

/// Throws with the system's reason unless `path` is something that can be read as a file.
void check_readable(const std::string& path);

}  // namespace pandect
