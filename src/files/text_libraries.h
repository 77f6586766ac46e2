#pragma once

#include "formats/documents/libraries.h"

namespace pandect {

/// Enough for plain text and web pages. The program that reads all other kinds adds the rest: see reader_program.
class TextLibraries : public Libraries {
public:
    std::string decode(std::string bytes, const std::string& encoding) override;
    void parse_html(std::string_view utf8, PageText& page) override;
    Message parse_outlook(std::string_view bytes, bool& is_html) override;
    Pdfium& pdfium() override;
    std::vector<std::string> ocr_languages() override { return {}; }
    std::string ocr_advice() override;
    std::string recognise(const Picture& picture, const std::string& languages) override;
    void limit_memory(std::uint64_t /*bytes*/) override {}
    void report_progress(std::size_t /*pages_done*/, std::size_t /*pages*/, bool /*is_ocr*/) override {}
};

}  // namespace pandect
