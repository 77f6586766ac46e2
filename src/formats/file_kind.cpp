#include "formats/file_kind.h"

#include <array>

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"

namespace pandect {
namespace {

using namespace std::string_view_literals;

struct Refusal {
    std::string_view extensions;
    const char* message;
};

constexpr std::array refusals{
    Refusal{".bmp .heic .heif .avif .svg", "this kind of image cannot be read; save it as PNG, JPEG or PDF"},
    Refusal{".gz .xz .bz2 .7z .rar .tar .tgz .txz", "this kind of archive is not opened here; unpack it first"},
    Refusal{".xlsb .numbers", "this kind of workbook cannot be read; save it as .xlsx"},
    Refusal{".key", "a Keynote presentation cannot be read; save it as .pptx or PDF"},
    Refusal{".pst .ost .mbox", "a mailbox cannot be read; save its messages as .eml files"},
    Refusal{".pages .wpd", "this word processor's file cannot be read; save it as .docx or PDF"},
    Refusal{".parquet", "Parquet is read only as a corpus, by the command line; save the table as CSV UTF-8"},
    Refusal{".pandect", "this is a model, not a document"}};

constexpr std::string_view table_extensions = ".csv .tsv .jsonl .ndjson .json";
constexpr std::string_view html_extensions = ".html .htm .xhtml";
constexpr std::string_view xml_extensions = ".xml .akn .fmx .fodt";
constexpr std::string_view mail_extensions = ".eml .mht .mhtml";
constexpr std::string_view image_extensions = ".png .jpg .jpeg .gif .tif .tiff .webp";

/// The opening in lower case, from its first tag or word.
std::string plain_opening(std::string_view opening) {
    std::string lower = ascii_lower(opening.substr(opening.starts_with("\uFEFF") ? 3 : 0, telling_bytes));
    if (lower.starts_with("\xFF\xFE") || lower.starts_with("\xFE\xFF")) std::erase(lower.erase(0, 2), '\0');
    return std::string(trim(lower));
}

bool begins_as_html(std::string_view plain) {
    if (plain.starts_with("<?xml")) plain = trim(plain.substr(plain.find('>') + 1));
    return plain.starts_with("<!doctype html") || plain.starts_with("<html");
}

/// A letter may begin with "From:" too, but has none of these.
bool begins_as_mail(const std::string& plain) {
    const std::string header = "\n" + plain.substr(0, std::min(plain.find("\n\n"), plain.find("\n\r\n")));
    const auto has = [&](std::string_view field) { return header.find(field) != header.npos; };
    return plain.find(':') < plain.find(' ') &&
           (has("\nmime-version:") || has("\nreceived: from") || has("\nreturn-path:"));
}

/// Office keeps its old formats, and any file that has a password, in one kind of container.
Error refusal_of_old_office(std::string_view extension) {
    if (is_office_extension(extension)) {
        return Error("the document is password-protected, or is in an old format; save it anew without a password");
    }
    if (extension == ".xls") return Error("an old Excel .xls cannot be read; save it as .xlsx");
    if (extension == ".ppt") return Error("an old PowerPoint .ppt cannot be read; save it as .pptx or PDF");
    return Error("an old Word .doc cannot be read; save it as .docx or PDF");
}

}  // namespace

bool is_image(std::string_view opening) {
    constexpr std::array signs{"\x89PNG"sv, "\xFF\xD8\xFF"sv, "GIF87a"sv, "GIF89a"sv, "II*\0"sv, "MM\0*"sv};
    return std::ranges::any_of(signs, [&](std::string_view sign) { return opening.starts_with(sign); }) ||
           (opening.starts_with("RIFF") && opening.size() > 12 && opening.substr(8, 4) == "WEBP");
}

FileKind kind_of_file(std::string_view extension, std::string_view opening) {
    if (opening.starts_with("%PDF-")) return FileKind::pdf;
    if (is_image(opening)) return FileKind::image;
    for (const auto& [extensions, message] : refusals) {
        if (is_listed(extension, extensions)) throw Error(message);
    }
    if (opening.starts_with("{\\rtf")) throw Error("an RTF file cannot be read; save it as .docx or PDF");
    if (opening.starts_with("\x78\x9F\x3E\x22")) {
        throw Error("Outlook's winmail.dat cannot be read; open the message in Outlook, and save its attachments");
    }
    if (opening.starts_with("PK\x03\x04")) return FileKind::zip;
    if (opening.starts_with("\xD0\xCF\x11\xE0")) {
        if (extension == ".msg") return FileKind::outlook;
        throw refusal_of_old_office(extension);
    }

    const std::string plain = plain_opening(opening);
    const bool is_zip = extension == ".zip" || is_office_extension(extension);
    if (is_zip || extension == ".pdf" || is_listed(extension, image_extensions)) {
        if (opening.empty()) throw Error("the file is empty");
        if (is_zip) return FileKind::zip;
        if (extension == ".pdf") return FileKind::pdf;
        throw Error("the file is damaged, or is not an image");
    }
    if (is_listed(extension, table_extensions)) return FileKind::table;
    if (extension == ".txt") return FileKind::text;
    if (is_listed(extension, html_extensions) || begins_as_html(plain)) return FileKind::html;
    if (is_listed(extension, mail_extensions) || extension == ".msg" || begins_as_mail(plain)) return FileKind::mail;
    if (is_listed(extension, xml_extensions) || plain.starts_with("<?xml")) return FileKind::xml;
    if (is_listed(extension, ".doc .xls .ppt")) throw refusal_of_old_office(extension);
    return FileKind::text;
}

std::uint64_t most_bytes_of(FileKind kind) {
    if (kind == FileKind::text || kind == FileKind::html) return limits::document_bytes;
    if (kind == FileKind::xml) return limits::xml_bytes;
    return kind == FileKind::zip ? limits::zip_file_bytes : limits::document_file_bytes;
}

Error file_too_large(std::uint64_t most_bytes) {
    return Error("the file is larger than the limit of " + limits::in_mebibytes(most_bytes));
}

void check_unpacked_total(std::uint64_t bytes) {
    if (bytes <= limits::unpacked_file_bytes) return;
    throw Error("unpacks to more than the limit of " + limits::in_mebibytes(limits::unpacked_file_bytes));
}

void require_plain_text(std::string_view extension, std::string_view opening) {
    if (kind_of_file(extension, opening) < FileKind::mail) return;
    throw Error("plain text is needed here; copy what this file says into a text file, or save it as CSV UTF-8");
}

bool holds_rows(std::string_view extension) {
    return extension == ".parquet" || is_listed(extension, table_extensions);
}

bool is_office_extension(std::string_view extension) {
    return is_listed(extension, ".docx .docm .dotx .xlsx .xlsm .xltx .pptx .pptm .ppsx .odt .ott .ods .odp");
}

bool is_document_extension(std::string_view extension) {
    return extension.empty() || is_listed(extension, ".txt .text .md") || is_listed(extension, html_extensions) ||
           is_rich_extension(extension);
}

bool is_rich_extension(std::string_view extension) {
    constexpr std::array lists{".pdf .msg .zip"sv, xml_extensions, mail_extensions, image_extensions};
    return is_office_extension(extension) ||
           std::ranges::any_of(lists, [&](std::string_view list) { return is_listed(extension, list); });
}

bool is_clutter(std::string_view name) {
    return (name.starts_with('.') && name != "..") || name.starts_with("~$") || name == "__MACOSX" ||
           is_listed(ascii_lower(name), "thumbs.db desktop.ini icon\r");
}

bool is_clutter_path(std::span<const std::string> steps) {
    // The system's own are "._draft.txt", ".~lock.draft#" and ".DS_Store".
    const std::string& own = steps.back();
    const bool is_written =
        own.starts_with('.') && !own.starts_with("._") && !own.starts_with(".~") && own.find('.', 1) != own.npos;
    return std::ranges::any_of(steps.first(steps.size() - (is_written ? 1 : 0)), is_clutter);
}

std::string extension_of(std::string_view path) {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    const std::size_t dot = name.rfind('.');
    return dot == name.npos || dot == 0 ? "" : ascii_lower(name.substr(dot));
}

std::string content_extension(std::string_view path) {
    const std::string last = extension_of(path);
    return last == ".gz" || last == ".xz" ? extension_of(path.substr(0, path.size() - last.size())) : last;
}

}  // namespace pandect
