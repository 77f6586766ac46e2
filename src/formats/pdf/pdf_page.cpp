#include "formats/pdf/pdf_page.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"
#include "text/unicode.h"

namespace pandect {
namespace {

using Handle = Pdfium::Handle;

struct PdfMatrix {
    float a, b, c, d, e, f;
};

/// Builds of PDFium differ in the last bits.
float snapped(double points) { return static_cast<float>(std::round(std::clamp(points, -1e6, 1e6) * 64) / 64); }

bool is_blank(char32_t code) {
    return code == U' ' || code == U'\t' || code == U'\u00A0' || (code >= 0x2000 && code <= 0x200B) || code == 0x3000;
}

/// What a font gives that has no table of its letters.
bool is_meaningless(char32_t code) {
    return code < U' ' || (code >= 0x7F && code < 0xA0) || (code >= 0xD800 && code <= 0xF8FF) ||
           (code >= 0xFFFD && code <= 0xFFFF) || code > 0x10FFFF;
}

/// A font that is made of drawings may state any size, so its widths must tell.
void mend_sizes(std::vector<Glyph>& glyphs) {
    std::map<float, std::pair<double, double>> widths;
    for (const Glyph& glyph : glyphs) {
        auto& [sum, count] = widths[glyph.size];
        sum += glyph.right - glyph.left;
        ++count;
    }
    for (Glyph& glyph : glyphs) {
        const auto [sum, count] = widths[glyph.size];
        if (sum > 2 * count * glyph.size || (sum > 0 && sum < count * glyph.size / 10))
            glyph.size = snapped(2 * sum / count);
    }
}

}  // namespace

PdfPage::PdfPage(Pdfium& pdfium, Handle document, int index)
    : pdfium_(pdfium), page_(pdfium.own(pdfium.call<Handle>("FPDF_LoadPage", document, index), "FPDF_ClosePage")) {
    if (!page_) throw Error("the file is damaged: page " + std::to_string(index + 1) + " cannot be found");
    pdfium.call("FPDF_GetPageBoundingBox", handle(), Pdfium::out(box_));
}

std::vector<Glyph> PdfPage::glyphs() const {
    const Pdfium::Owned text = pdfium_.own(pdfium_.call<Handle>("FPDFText_LoadPage", handle()), "FPDFText_ClosePage");
    const int count = pdfium_.call("FPDFText_CountChars", text.get());
    if (count > static_cast<int>(limits::page_characters)) {
        throw Error("a page has more than the limit of " + counted(limits::page_characters, "character"));
    }
    std::vector<Glyph> found;
    int space = -1;
    const auto origin_of = [&](int at) {
        std::pair<double, double> origin;
        pdfium_.call("FPDFText_GetCharOrigin", text.get(), at, Pdfium::out(origin.first), Pdfium::out(origin.second));
        return origin;
    };
    for (int at = 0; at < count; ++at) {
        char32_t code = pdfium_.call<unsigned>("FPDFText_GetUnicode", text.get(), at);
        if (is_blank(code) || code == U'\r' || code == U'\n') {
            if (space < 0 && is_blank(code)) space = at;
            continue;
        }
        if (is_meaningless(code) && pdfium_.call("FPDFText_IsHyphen", text.get(), at) == 1) code = U'-';
        if (code >> 10 == 0x37 && !found.empty() && found.back().code >> 10 == 0x36) {
            found.back().code = 0x10000 + ((found.back().code & 0x3FF) << 10) + (code & 0x3FF);
            continue;
        }
        PdfMatrix matrix{};
        Box box{};
        pdfium_.call("FPDFText_GetMatrix", text.get(), at, Pdfium::out(matrix));
        pdfium_.call("FPDFText_GetLooseCharBox", text.get(), at, Pdfium::out(box));
        const auto [x, y] = origin_of(at);
        const double font_size = pdfium_.call<double>("FPDFText_GetFontSize", text.get(), at);
        const double size = std::abs(font_size) * std::hypot(matrix.c, matrix.d);
        const double length = std::copysign(std::hypot(matrix.a, matrix.b), font_size);
        const bool is_on_page =
            x >= box_.left - size && x <= box_.right + size && y >= box_.bottom - size && y <= box_.top + size;
        if (!is_on_page || !std::isfinite(size + box.left + box.right + box.top + box.bottom + 1 / length + length))
            continue;

        // Some fonts call their hyphen a soft one. If it is drawn, it is a hyphen.
        if (code == U'\u00AD' && box.right > box.left) code = U'-';
        bool follows_space = space >= 0;
        if (follows_space) {
            // A typesetter's hint for breaking a word is a space that takes no room.
            const auto [space_x, space_y] = origin_of(space);
            follows_space = std::hypot(x - space_x, y - space_y) > size / 50 ||
                            pdfium_.call("FPDFText_IsGenerated", text.get(), space) == 1;
        }
        space = -1;
        const double across = matrix.a / length;
        const double up = matrix.b / length;
        const auto place = [&](std::uint8_t turns, double left, double right, double down) {
            found.push_back({code, snapped(left), snapped(right), snapped(down), snapped(size), turns, follows_space});
        };
        // The text under a scan follows the slight tilt of the paper.
        constexpr double level = 0.98;
        if (across > level) {
            // The box of a letter that is slanted to look italic reaches over the next one.
            const double overhang =
                matrix.c * matrix.d > 0 ? std::min<double>(matrix.c / matrix.d, 1) * (box.top - y) : 0;
            place(0, x - box_.left, std::max(box.right - overhang, x) - box_.left, box_.top - y);
        } else if (up > level) {
            place(1, y - box_.bottom, box.top - box_.bottom, x - box_.left);
        } else if (across < -level) {
            place(2, box_.right - x, box_.right - box.left, y - box_.bottom);
        } else if (up < -level) {
            place(3, box_.top - y, box_.top - box.bottom, box_.right - x);
        } else {
            place(Glyph::slanted, 0, 0, x * up - y * across);
        }
    }
    return found;
}

TextPage PdfPage::read() {
    // PDFium sorts each line as the page is shown, which mixes up the lines of a page that is shown sideways.
    pdfium_.call<void>("FPDFPage_SetRotation", handle(), 0);
    std::vector<Glyph> found = glyphs();
    if (const int turns = main_direction(found); turns != 0) {
        pdfium_.call<void>("FPDFPage_SetRotation", handle(), turns);
        found = glyphs();
    }
    const std::size_t meaningless = std::erase_if(found, [](const Glyph& glyph) { return is_meaningless(glyph.code); });
    is_garbled_ = meaningless >= 20 && meaningless * 8 >= found.size();
    if (is_garbled_) found.clear();
    mend_sizes(found);
    return lay_out(found, box_.right - box_.left, box_.top - box_.bottom);
}

void PdfPage::survey(Handle object, double scale, Survey& found) const {
    enum Type : std::uint8_t { text = 1, path = 2, image = 3, form = 5 };
    constexpr int invisible = 3;
    const int type = pdfium_.call("FPDFPageObj_GetType", object);
    if (type == text) found.has_invisible_text |= pdfium_.call("FPDFTextObj_GetTextRenderMode", object) == invisible;
    if (type == path)
        found.paths += static_cast<std::size_t>(std::max(pdfium_.call("FPDFPath_CountSegments", object), 0));
    if (type != image && type != form) return;
    PdfMatrix matrix{};
    pdfium_.call("FPDFPageObj_GetMatrix", object, Pdfium::out(matrix));
    scale *= std::abs(matrix.a * matrix.d - matrix.b * matrix.c);
    if (type == image) found.pictured_area += scale;
    const int count = type == form ? pdfium_.call("FPDFFormObj_CountObjects", object) : 0;
    for (int at = 0; at < count; ++at) {
        survey(pdfium_.call<Handle>("FPDFFormObj_GetObject", object, static_cast<unsigned long>(at)), scale, found);
    }
}

bool PdfPage::is_scan(const TextPage& text) const {
    constexpr std::size_t letters_of_a_stamp = 100;
    constexpr std::size_t letters_of_a_legend = 400;
    // Letters that were turned into outlines take about twenty strokes each.
    constexpr std::size_t strokes_of_a_paragraph = 2000;
    constexpr std::size_t lines_of_a_stamp = 2;
    // A data room writes one line many times across the page.
    std::set<std::string_view> body;
    std::size_t letters = 0;
    for (const TextLine& line : text.lines) {
        const bool is_in_body = line.y > 0.12F * text.height && line.y < 0.88F * text.height;
        if (is_in_body && body.insert(line.text).second) letters += count_letters(line.text);
    }
    if (is_garbled_ || letters >= letters_of_a_legend) return is_garbled_;
    Survey found;
    const int count = pdfium_.call("FPDFPage_CountObjects", handle());
    for (int at = 0; at < count; ++at) survey(pdfium_.call<Handle>("FPDFPage_GetObject", handle(), at), 1, found);
    if (found.has_invisible_text && body.size() > lines_of_a_stamp) return false;
    const double share = found.pictured_area / ((box_.right - box_.left) * (box_.top - box_.bottom));
    if (letters >= letters_of_a_stamp) return share >= 0.35;
    return share >= 0.25 || found.paths >= strokes_of_a_paragraph || (text.lines.empty() && share > 0);
}

Picture PdfPage::draw(std::string& file) const {
    constexpr double dots_per_inch = 300;
    constexpr double most_pixels = 12e6;
    constexpr double longest_side = 16'000;
    constexpr int grey = 1;
    const double width = std::max(pdfium_.call<float>("FPDF_GetPageWidthF", handle()), 1.0F);
    const double height = std::max(pdfium_.call<float>("FPDF_GetPageHeightF", handle()), 1.0F);
    const double scale =
        std::min({dots_per_inch / 72, std::sqrt(most_pixels / width / height), longest_side / std::max(width, height)});
    // PDFium pads each row to four bytes, and the image format does not.
    const int columns = (static_cast<int>(width * scale) / 4 + 1) * 4;
    const int rows = static_cast<int>(height * scale) + 1;
    const Pdfium::Owned bitmap = pdfium_.own(
        pdfium_.call<Handle>("FPDFBitmap_CreateEx", columns, rows, grey, Handle(), 0), "FPDFBitmap_Destroy");
    if (!bitmap) throw std::bad_alloc();
    pdfium_.call("FPDFBitmap_FillRect", bitmap.get(), 0, 0, columns, rows, 0xFFFFFFFFUL);
    pdfium_.call<void>("FPDF_RenderPageBitmap", bitmap.get(), handle(), 0, 0, columns, rows, 0, 0);
    file = "P5\n" + std::to_string(columns) + " " + std::to_string(rows) + "\n255\n";
    file += pdfium_.copy_of(pdfium_.call<Handle>("FPDFBitmap_GetBuffer", bitmap.get()),
                            static_cast<std::size_t>(columns) * rows);
    return {.file = file, .dots_per_inch = static_cast<int>(dots_per_inch)};
}

}  // namespace pandect
