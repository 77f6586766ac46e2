#include <algorithm>
#include <cmath>

#include "formats/pages/glyphs.h"
#include "text/unicode.h"

namespace pandect {
namespace {

/// In font sizes.
constexpr float word_gap = 0.15F;
constexpr float loose_gap = 0.05F;
constexpr float widest_tracking = 1;

/// Hebrew, Arabic and the scripts that lie among them in Unicode.
bool runs_leftward(char32_t code) {
    return is_letter(code) && ((code >= 0x590 && code <= 0x8FF) || (code >= 0xFB1D && code <= 0xFDFF) ||
                               (code >= 0xFE70 && code <= 0xFEFC));
}

/// The scripts from Devanagari to Lao draw a syllable's letters above, below and before one another.
bool is_clustered(char32_t code) { return code >= 0x900 && code <= 0xEFF; }

bool is_any_digit(char32_t code) { return char_info(code).kind == CharKind::other && !is_letter(code); }

/// Before each glyph, in font sizes. An accent may be drawn back over its letter.
std::vector<float> gaps_of(const GlyphRow& row) {
    std::vector<float> gaps(row.size() + 1, widest_tracking);
    float reached = row[0].right;
    for (std::size_t at = 1; at < row.size(); ++at) {
        const Glyph& before = row[at - 1];
        const float size = std::max({row[at].size, before.size, 0.1F});
        const float back = (before.left - row[at].right) / size;
        gaps[at] = back > widest_tracking ? back : (row[at].left - reached) / size;
        reached = back > widest_tracking ? row[at].right : std::max(reached, row[at].right);
    }
    return gaps;
}

/// Where several letters in a row each stand alone, the type is letter-spaced, and only a wider gap parts its words.
void close_up_spaced_letters(GlyphRow& row, const std::vector<float>& gaps) {
    constexpr std::ptrdiff_t fewest_letters = 4;
    for (std::size_t first = 0, end = 0; first < row.size(); first = end + 1) {
        for (end = first; end < row.size() && gaps[end] > loose_gap && gaps[end + 1] > loose_gap;) ++end;
        const std::span run = std::span(row).subspan(first, end - first);
        const auto letters = std::ranges::count_if(run, [](const Glyph& glyph) { return is_letter(glyph.code); });
        if (letters < fewest_letters || letters * 2 < std::ssize(run)) continue;
        std::vector<float> inner(&gaps[first + 1], &gaps[end]);
        std::ranges::sort(inner);
        const float tracking = inner[(inner.size() - 1) / 2];
        if (tracking >= widest_tracking) continue;
        for (std::size_t at = first + 1; at < end; ++at) row[at].follows_space = gaps[at] > tracking + word_gap;
    }
}

/// Programs disagree on which bracket a mirrored one stands for, so the first pair must show it.
void turn_brackets_inward(std::u32string& text) {
    for (const std::u32string_view pair : {U"()", U"[]"}) {
        const std::size_t opening = text.find(pair[0]);
        if (opening == text.npos || text.find(pair[1]) > opening) continue;
        for (char32_t& code : text) {
            if (const std::size_t side = pair.find(code); side != pair.npos) code = pair[1 - side];
        }
    }
}

/// Arabic's lam and alef are one glyph, whose two letters PDFium gives in either order. On the page, lam is on the
/// right.
void order_lam_and_alef(GlyphRow& row) {
    for (std::size_t at = 1; at < row.size(); ++at) {
        const bool is_alef = std::u32string_view(U"اأإآ").find(row[at].code) != std::u32string_view::npos;
        if (is_alef && row[at - 1].code == U'ل' && row[at - 1].left == row[at].left)
            std::swap(row[at - 1].code, row[at].code);
    }
}

/// From the order on the page to that of writing. Numbers and Latin words keep theirs inside leftward text.
void put_in_writing_order(std::u32string& text) {
    const auto leftward = std::ranges::count_if(text, runs_leftward);
    const bool is_leftward = leftward * 2 > std::ranges::count_if(text, is_letter);
    const auto is_rightward = [](char32_t code) {
        return (is_letter(code) && !runs_leftward(code)) || is_any_digit(code);
    };
    const auto turn_rightward_runs = [&](auto at, auto end) {
        while ((at = std::find_if(at, end, is_rightward)) != end) {
            const auto next = std::find_if(at, end, runs_leftward);
            auto last = next;
            while (!is_rightward(last[-1])) --last;
            std::reverse(at, last);
            at = next;
        }
    };
    if (is_leftward) {
        std::ranges::reverse(text);
        turn_rightward_runs(text.begin(), text.end());
        return turn_brackets_inward(text);
    }
    for (auto at = text.begin(); (at = std::find_if(at, text.end(), runs_leftward)) != text.end();) {
        const auto next =
            std::find_if(at, text.end(), [](char32_t code) { return is_letter(code) && !runs_leftward(code); });
        auto last = next;
        while (!runs_leftward(last[-1])) --last;
        std::reverse(at, last);
        turn_rightward_runs(at, last);
        at = next;
    }
}

}  // namespace

std::string text_of_row(GlyphRow row) {
    // PDFium's own order for such text differs between its releases, and the places do not.
    const bool is_mixed = std::ranges::any_of(row, [](const Glyph& glyph) { return runs_leftward(glyph.code); });
    if (is_mixed) {
        std::ranges::reverse(row);
        std::ranges::stable_sort(row, {}, &Glyph::left);
        order_lam_and_alef(row);
    }
    const std::vector<float> gaps = gaps_of(row);
    for (std::size_t at = 1; at < row.size(); ++at) {
        const bool is_shifted = std::abs(row[at].y - row[at - 1].y) > word_gap * row[at].size && gaps[at] > -word_gap;
        const bool is_apart =
            (gaps[at] > word_gap || is_shifted) && !(is_clustered(row[at].code) && is_clustered(row[at - 1].code));
        row[at].follows_space = (row[at].follows_space && !is_mixed) || is_apart;
    }
    close_up_spaced_letters(row, gaps);
    std::u32string text;
    for (const Glyph& glyph : row) text.append(glyph.follows_space && !text.empty() ? U" " : U"") += glyph.code;
    if (is_mixed) put_in_writing_order(text);
    return to_utf8(text);
}

}  // namespace pandect
