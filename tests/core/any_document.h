#pragma once

#include <array>
#include <stdexcept>

#include "base/error.h"
#include "files/text_libraries.h"
#include "formats/blocks.h"
#include "formats/documents/office.h"
#include "formats/documents/read_file.h"
#include "formats/pages/glyphs.h"
#include "formats/zip_layout.h"

/// Any bytes are read or refused, and what is read is UTF-8. The fuzzer and a property test share this.
namespace pandect::any_document {

/// It takes each picture for Tesseract's table of words, so that the reading of that is tried too.
class EchoingLibraries final : public TextLibraries {
public:
    std::vector<std::string> ocr_languages() override { return {"eng", "ell"}; }
    std::string recognise(const Picture& picture, const std::string& /*languages*/) override {
        return std::string(picture.file);
    }
};

inline void require_utf8(std::string_view text) {
    if (!is_utf8(text)) throw std::logic_error("a reader gave bytes that are not UTF-8");
}

inline void read_with_parts(std::string_view bytes, std::string_view extension, Allowance allowance) {
    EchoingLibraries libraries;
    const FileReading reading = read_file(bytes, extension, {}, libraries, allowance);
    require_utf8(reading.text.value_or(""));
    for (const Part& part : reading.parts) {
        try {
            read_with_parts(part.unpack(), "", part.allowance);
        } catch (const Error&) {
            continue;
        }
    }
}

/// No mutation would get past a zip's checksums, so the bytes also stand for every part of an Office file.
inline void read_as_office_parts(std::string_view bytes) {
    constexpr std::array<char, 30> header{};
    const std::string stored = std::string(header.data(), header.size()).append(bytes);
    std::vector<ZipEntry> entries;
    for (const char* name : {"main", "_rels/main.rels", "word/styles.xml", "word/footnotes.xml"}) {
        entries.push_back({.name = name, .size = bytes.size(), .from_header = stored, .crc = crc32_of(bytes)});
    }
    const std::array<void (*)(const Package&), 4> readers{
        [](const Package& own) { text_of_word(own, "main"); }, [](const Package& own) { text_of_slides(own, "main"); },
        [](const Package& own) { read_sheets(sheets_of_excel(own, "main"), own.file); },
        [](const Package& own) { read_open_document(own.xml("main").root(), own); }};
    for (const auto reader : readers) {
        EchoingLibraries libraries;
        const DocumentOptions options;
        FileInHand file(options, libraries, {.bytes = limits::mebibyte});
        try {
            reader(Package(entries, file));
        } catch (const Error&) {
            continue;
        }
    }
}

/// Each five bytes are a glyph.
inline void read_as_glyphs(std::string_view bytes) {
    constexpr std::u32string_view codes = U"ab AB-12()אבلا\u0301";
    std::vector<Glyph> glyphs;
    for (; bytes.size() >= 5; bytes.remove_prefix(5)) {
        const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(bytes[at]); };
        const auto number = [&](std::size_t at, int bound) { return static_cast<float>(byte(at) % bound); };
        glyphs.push_back({codes[byte(0) % codes.size()], 2 * number(1, 256), 2 * number(1, 256) + number(2, 8),
                          12 * number(3, 8), number(4, 16), static_cast<std::uint8_t>(byte(4) < 200 ? 0 : byte(4) % 5),
                          byte(0) > 200});
    }
    const TextPage page = lay_out(glyphs, 512, 100);
    require_utf8(join_pages({page, page, page}).text);
}

inline void read_every_way(std::string_view bytes) {
    for (const char* extension : {"", ".html", ".xml", ".eml", ".zip", ".csv"})
        read_with_parts(bytes, extension, {.bytes = 4 * limits::mebibyte});
    read_as_office_parts(bytes);
    // More would take most of the fuzzer's time.
    read_as_glyphs(bytes.substr(0, 400));
}

}  // namespace pandect::any_document
