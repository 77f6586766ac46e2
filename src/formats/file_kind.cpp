#include "formats/file_kind.h"

#include <array>

#include "base/error.h"
#include "base/strings.h"

namespace pandect {
namespace {

constexpr const char* image_refusal = "this is an image, which has no text; run OCR on it and save it as PDF or text";

struct Refusal {
    std::string_view extensions;
    const char* message;
};

constexpr std::array refusals{
    Refusal{".png .jpg .jpeg .gif .tif .tiff .bmp .webp .heic .avif .svg", image_refusal},
    Refusal{".zip .gz .xz .bz2 .7z .rar .tar .tgz", "this is an archive; unpack it first"},
    Refusal{".xls .xlsx .xlsm .ods .numbers", "a workbook cannot be read; save the sheet as CSV UTF-8"},
    Refusal{".ppt .pptx .odp .key", "a presentation cannot be read; save it as PDF"},
    Refusal{".msg .eml .mht .mhtml", "an e-mail or web archive cannot be read; save it as PDF or HTML"},
    Refusal{".odt .pages .wpd", "this word processor's file cannot be read; save it as .docx or PDF"},
    Refusal{".parquet", "Parquet is read only by the command line; save the table as CSV UTF-8"},
    Refusal{".pandect", "this is a model, not a document"}};

constexpr std::string_view table_extensions = ".csv .tsv .jsonl .ndjson .json";

bool is_listed(std::string_view extension, std::string_view list) {
    return std::ranges::count(tokens_of(list), extension) > 0;
}

bool begins_as_html(std::string_view opening) {
    const std::string lower = ascii_lower(opening.substr(opening.starts_with("\uFEFF") ? 3 : 0, telling_bytes));
    std::string_view rest = trim(lower);
    if (rest.starts_with("<?xml")) rest = trim(rest.substr(rest.find('>') + 1));
    return rest.starts_with("<!doctype html") || rest.starts_with("<html");
}

}  // namespace

FileKind kind_of_file(std::string_view extension, std::string_view opening) {
    if (opening.starts_with("%PDF-")) return FileKind::pdf;
    for (const auto& [extensions, message] : refusals) {
        if (is_listed(extension, extensions)) throw Error(message);
    }
    for (const std::string_view sign : {"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a"}) {
        if (opening.starts_with(sign)) throw Error(image_refusal);
    }
    if (opening.starts_with("{\\rtf")) throw Error("an RTF file cannot be read; save it as .docx or PDF");
    if (opening.starts_with("PK\x03\x04")) return FileKind::docx;

    // Word keeps both its old format and any encrypted document in this container.
    const bool is_compound = opening.starts_with("\xD0\xCF\x11\xE0");
    const bool is_word = is_listed(extension, ".docx .docm .dotx");
    if (is_compound && is_word) {
        throw Error("the document is password-protected, or is an old .doc; save it as .docx without a password");
    }
    if (is_compound || extension == ".doc") throw Error("an old Word .doc cannot be read; save it as .docx or PDF");
    if (is_word || extension == ".pdf") {
        if (opening.empty()) throw Error("the file is empty");
        return is_word ? FileKind::docx : FileKind::pdf;
    }
    if (is_listed(extension, table_extensions)) return FileKind::table;
    const bool is_html = is_listed(extension, ".html .htm .xhtml") || (extension != ".txt" && begins_as_html(opening));
    return is_html ? FileKind::html : FileKind::text;
}

bool holds_rows(std::string_view extension) {
    return extension == ".parquet" || is_listed(extension, table_extensions);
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
