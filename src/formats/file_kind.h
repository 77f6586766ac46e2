#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/error.h"

/// Which reader a file needs. An extension is in lower case, with its dot.
namespace pandect {

/// A zip may be an archive or an Office file, which only its contents tell. From `mail` on, none is plain text.
enum class FileKind : std::uint8_t { text, table, html, xml, mail, outlook, pdf, zip, image };

/// This much of a file's start tells its kind.
inline constexpr std::size_t telling_bytes = 1024;

/// Its first bytes count for more than its name. Throws, saying what to do instead, if no reader takes the file.
FileKind kind_of_file(std::string_view extension, std::string_view opening);

bool is_image(std::string_view opening);

std::uint64_t most_bytes_of(FileKind kind);
Error file_too_large(std::uint64_t most_bytes);

/// Throws if the files of an archive or folder come to more than the limit together.
void check_unpacked_total(std::uint64_t bytes);

/// Throws unless the file is written as text, as a list of labels must be.
void require_plain_text(std::string_view extension, std::string_view opening);

/// Whether files with this extension are meant to be corpora.
bool holds_rows(std::string_view extension);

bool is_office_extension(std::string_view extension);

/// Whether some reader takes files with this extension as documents.
bool is_document_extension(std::string_view extension);

/// Such as ".pdf": a document that is more than plain text or a web page.
bool is_rich_extension(std::string_view extension);

/// What systems and editors leave in folders: hidden files, lock files, thumbnails.
bool is_clutter(std::string_view name);

/// The same for a file at these folders and this name. ".draft.txt" is hidden too, but someone wrote it.
bool is_clutter_path(std::span<const std::string> steps);

std::string extension_of(std::string_view path);

/// The last extension that is not ".gz" or ".xz".
std::string content_extension(std::string_view path);

}  // namespace pandect
