#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// Which reader a file needs. An extension is in lower case, with its dot.
namespace pandect {

enum class FileKind : std::uint8_t { text, html, table, pdf, docx };

/// This much of a file's start tells its kind.
inline constexpr std::size_t telling_bytes = 1024;

/// Its first bytes count for more than its name. Throws, saying what to do instead, if no reader takes the file.
FileKind kind_of_file(std::string_view extension, std::string_view opening);

/// Whether files with this extension are always corpora, and never single documents.
bool holds_rows(std::string_view extension);

std::string extension_of(std::string_view path);

/// The last extension that is not ".gz" or ".xz".
std::string content_extension(std::string_view path);

}  // namespace pandect
