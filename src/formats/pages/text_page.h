#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

/// From printed pages, whether a PDF's or a scan's, to running text.
namespace pandect {

/// In font sizes.
inline constexpr float least_margin_gap = 0.7F;

struct TextLine {
    std::string text;
    float y = 0;  ///< From the top of the page.
    /// Whether its first, and its last, word stands further off than a space would put it.
    std::array<bool, 2> has_word_apart{};
};

struct TextPage {
    std::vector<TextLine> lines;  ///< In reading order.
    /// What stands outside the flow of the text: a watermark, a sideways stamp, a form's values, a comment.
    std::vector<std::string> asides;
    float height = 0;
};

struct PagedText {
    std::string text;
    std::vector<std::uint32_t> page_starts;  ///< In bytes. A page with no text starts where the next one does.
};

/// Without line numbers and running heads, and with words made whole again across lines, columns and pages.
PagedText join_pages(std::vector<TextPage> pages);

}  // namespace pandect
