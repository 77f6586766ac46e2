#pragma once

#include "formats/documents/libraries.h"
#include "formats/pages/glyphs.h"
#include "formats/pdf/pdfium.h"

namespace pandect {

/// What is drawn on one page.
class PdfPage {
public:
    /// Throws if it is damaged.
    PdfPage(Pdfium& pdfium, Pdfium::Handle document, int index);

    Pdfium::Handle handle() const { return page_.get(); }

    /// It may turn the page, so a page is read or drawn, and not both.
    TextPage read();

    /// Whether its words are pictures, or are in a font that says nothing of its letters. `text` is what `read` gave.
    bool is_scan(const TextPage& text) const;

    /// As a grey image for OCR, whose bytes go into `file`.
    Picture draw(std::string& file) const;

private:
    struct Box {
        float left, top, right, bottom;
    };

    struct Survey {
        double pictured_area = 0;
        std::size_t paths = 0;
        bool has_invisible_text = false;
    };

    std::vector<Glyph> glyphs() const;
    void survey(Pdfium::Handle object, double scale, Survey& found) const;

    Pdfium& pdfium_;
    Pdfium::Owned page_;
    Box box_{};
    bool is_garbled_ = false;
};

}  // namespace pandect
