#include "formats/documents/read_file.h"

#include <algorithm>
#include <new>

#include "base/error.h"
#include "base/strings.h"
#include "formats/blocks.h"
#include "formats/documents/decoding.h"
#include "formats/documents/images.h"
#include "formats/documents/legal_xml.h"
#include "formats/documents/mail.h"
#include "formats/documents/office.h"
#include "formats/documents/tables.h"
#include "formats/file_kind.h"
#include "formats/pdf/pdf.h"
#include "text/unicode.h"
#include "text/words.h"

namespace pandect {
namespace {

void read_archive(const std::vector<ZipEntry>& entries, FileInHand& file) {
    std::vector<std::pair<std::string, ZipEntry>> members;
    for (const ZipEntry& entry : entries) {
        std::vector<std::string> steps;
        const std::string name = decode_name(entry.name, {}, file);
        for (const std::string_view step : tokens_of(name, "/\\")) {
            if (step != "." && step != "..") steps.emplace_back(step);
        }
        if (steps.empty() || is_clutter_path(steps)) continue;
        members.emplace_back(join(steps, "/"), entry);
    }
    if (members.empty()) throw Error("the archive holds no files");
    if (std::ranges::all_of(entries, &ZipEntry::is_encrypted))
        throw Error("is protected by a password; unpack it first");
    std::ranges::stable_sort(members, {}, &std::pair<std::string, ZipEntry>::first);
    std::uint64_t total = 0;
    for (const auto& [name, entry] : members) {
        const bool fits = entry.size <= limits::zip_file_bytes;
        total += fits ? entry.size : 0;
        check_unpacked_total(total);
        file.add_part(name, fits ? entry.size : 0, [entry, fits] {
            if (!fits) throw file_too_large(limits::zip_file_bytes);
            return entry.unpack();
        });
    }
}

void read_zip(std::string_view bytes, std::string_view extension, FileInHand& file) {
    const std::vector<ZipEntry> entries = zip_entries(bytes);
    if (extension != ".zip" && read_office(Package(entries, file))) return;
    if (is_office_extension(extension)) throw Error("the file is damaged, or is not what its name says");
    read_archive(entries, file);
}

void read_plain(std::string_view bytes, std::string_view extension, FileInHand& file) {
    std::string text = file.libraries.decode(std::string(bytes), file.options.encoding);
    if (take_as_corpus(text, extension, file)) return;
    if (holds_rows(extension)) note_missing_text_column(text, file);
    file.reading.text = std::move(text);
}

void read_outlook(std::string_view bytes, FileInHand& file) {
    bool is_html = false;
    Message message = file.libraries.parse_outlook(bytes, is_html);
    if (is_html) message.body = text_of_decoded_page(message.body, file.libraries);
    read_message(std::move(message), file);
}

void read_kind(FileKind kind, std::string_view bytes, std::string_view extension, FileInHand& file) {
    switch (kind) {
        case FileKind::text:
        case FileKind::table:
            return read_plain(bytes, extension, file);
        case FileKind::xml:
            return read_xml(std::string(bytes), file);
        case FileKind::mail:
            return read_message(parse_mime(bytes, file), file);
        case FileKind::outlook:
            return read_outlook(bytes, file);
        case FileKind::pdf:
            return read_pdf(bytes, file);
        case FileKind::zip:
            return read_zip(bytes, extension, file);
        case FileKind::html:
            file.reading.text = text_of_page(std::string(bytes), file);
            return;
        case FileKind::image:
            auto [text, page_starts] = text_of_image(bytes, file);
            file.reading.text = std::move(text);
            if (page_starts.size() > 1) file.reading.page_starts = std::move(page_starts);
            file.reading.scans.pages = file.scans.count().scans;
    }
}

void check_text(FileKind kind, FileReading& reading) {
    if (!reading.text) return;
    std::string& text = *reading.text;
    check_document_size(text.size());
    // XML's numeric references, and a PDF's fonts, can stand for anything.
    if (!is_utf8(text)) text = to_utf8(code_points(text));
    std::erase(text, '\0');
    if (!text.empty() || (kind != FileKind::xml && kind < FileKind::pdf)) return;
    throw Error("the document has no text" + (reading.warnings.empty() ? "" : "; " + reading.warnings[0]));
}

}  // namespace

FileReading read_file(std::string_view bytes, std::string_view extension, const DocumentOptions& options,
                      Libraries& libraries, Allowance allowance) {
    if (allowance.bytes == 0)
        allowance.bytes = std::max(limits::least_unpacked_bytes, limits::unpacked_growth * bytes.size());
    FileInHand file(options, libraries, allowance);
    const auto fail = [&](std::string cause, bool keeps_parts) {
        file.reading = {.error = std::move(cause),
                        .need = file.reading.need,
                        .parts = keeps_parts ? std::move(file.reading.parts) : std::vector<Part>()};
    };
    FileKind kind = FileKind::text;
    try {
        kind = kind_of_file(extension, bytes.substr(0, telling_bytes));
        if (kind != FileKind::table && bytes.size() > most_bytes_of(kind)) throw file_too_large(most_bytes_of(kind));
        read_kind(kind, bytes, extension, file);
        file.scans.conclude(file.reading);
        check_text(kind, file.reading);
    } catch (const Error& error) {
        fail(error.what(), kind != FileKind::zip || is_office_extension(extension));
    } catch (const std::bad_alloc&) {
        fail(memory_refusal, false);
    }
    return file.finish();
}

}  // namespace pandect
