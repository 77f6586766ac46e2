#include "files/text_libraries.h"

#include "files/file_input.h"
#include "files/html.h"

namespace pandect {

std::string TextLibraries::decode(std::string bytes, const std::string& encoding) {
    return as_utf8(std::move(bytes), encoding);
}

void TextLibraries::parse_html(std::string_view utf8, PageText& page) { tokenize_html(utf8, page); }

Message TextLibraries::parse_outlook(std::string_view /*bytes*/, bool& /*is_html*/) {
    throw Error("Outlook's .msg is read only in the page and the npm package; save the message as .eml");
}

Pdfium& TextLibraries::pdfium() { throw Error("a PDF needs the reader's own program"); }

std::string TextLibraries::ocr_advice() {
    return "install Tesseract 5 and its languages for OCR, as with `apt install tesseract-ocr`";
}

std::string TextLibraries::recognise(const Picture& /*picture*/, const std::string& /*languages*/) {
    throw Error(ocr_advice());
}

}  // namespace pandect
