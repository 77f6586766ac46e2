#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "formats/pages/text_page.h"

namespace pandect {

/// A character as a PDF draws it. Its place is measured as one who reads it holds the page, in points.
struct Glyph {
    static constexpr std::uint8_t slanted = 4;

    char32_t code = 0;
    float left = 0;
    float right = 0;
    float y = 0;  ///< Of its baseline, from the top.
    float size = 0;
    std::uint8_t quarter_turns = 0;  ///< Against the clock, or `slanted`.
    bool follows_space = false;
};

/// Glyphs on one baseline.
using GlyphRow = std::vector<Glyph>;

/// The way that most of them run.
std::uint8_t main_direction(std::span<const Glyph> glyphs);

/// The glyphs are in the order of drawing, which is kept unless columns were drawn side by side.
TextPage lay_out(std::span<const Glyph> glyphs, float width, float height);

/// With spaces between its words and not between its letters, and right-to-left text in the order of writing.
std::string text_of_row(GlyphRow row);

/// Rows that run across columns of prose, divided and put down each column in turn.
std::vector<GlyphRow> untangle_columns(std::vector<GlyphRow> rows, float page_width);

}  // namespace pandect
