#include "formats/pages/glyphs.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace pandect {
namespace {

/// In font sizes. A superscript stays on its line.
constexpr float same_line = 0.6F;
/// Bold type and shadows are made by drawing a text again, a little to one side.
constexpr float same_place = 0.2F;

std::vector<GlyphRow> rows_of(std::span<const Glyph> glyphs) {
    std::vector<GlyphRow> rows;
    for (const Glyph& glyph : glyphs) {
        const Glyph* before = rows.empty() ? nullptr : &rows.back().back();
        const bool continues = before != nullptr && before->quarter_turns == glyph.quarter_turns &&
                               std::abs(glyph.y - before->y) < same_line * std::max(glyph.size, before->size);
        (continues ? rows.back() : rows.emplace_back()).push_back(glyph);
    }
    return rows;
}

/// PDFium drops a repeat only if it is drawn soon after the first.
std::vector<Glyph> without_overprints(std::span<const Glyph> glyphs) {
    std::multimap<std::tuple<char32_t, long, long>, const Glyph*> drawn;
    std::vector<Glyph> kept;
    for (const Glyph& glyph : glyphs) {
        const float reach = std::min(same_place * glyph.size, (glyph.right - glyph.left) / 2);
        const auto cell = [&](float at) { return std::lround(at / 4); };
        const auto is_twin = [&](const auto& entry) {
            const Glyph& other = *entry.second;
            // The letters of a ligature, such as "ff", share one place.
            return std::abs(other.left - glyph.left) < reach && std::abs(other.y - glyph.y) < reach &&
                   other.quarter_turns == glyph.quarter_turns && (&other + 1 != &glyph || other.left != glyph.left);
        };
        bool is_repeat = false;
        for (const long column : {cell(glyph.left - 2), cell(glyph.left + 2)}) {
            for (const long row : {cell(glyph.y - 2), cell(glyph.y + 2)}) {
                const auto [first, last] = drawn.equal_range({glyph.code, column, row});
                is_repeat = is_repeat || std::any_of(first, last, is_twin);
            }
        }
        if (is_repeat) continue;
        const std::tuple place{glyph.code, cell(glyph.left), cell(glyph.y)};
        constexpr std::size_t most_in_a_cell = 4;
        if (drawn.count(place) < most_in_a_cell) drawn.emplace(place, &glyph);
        kept.push_back(glyph);
    }
    return kept;
}

bool has_number_apart(const auto& first, const auto& end) {
    const auto next =
        std::find_if(first, end, [](const Glyph& glyph) { return glyph.code < U'0' || glyph.code > U'9'; });
    if (next == first || next == end) return false;
    return std::max(next->left - next[-1].right, next[-1].left - next->right) >= least_margin_gap * next->size;
}

float usual_size(std::span<const Glyph> glyphs) {
    std::vector<float> sizes;
    for (const Glyph& glyph : glyphs) sizes.push_back(glyph.size);
    std::ranges::sort(sizes);
    return sizes.empty() ? 0 : sizes[sizes.size() / 2];
}

}  // namespace

std::uint8_t main_direction(std::span<const Glyph> glyphs) {
    std::array<std::size_t, Glyph::slanted + 1> counts{};
    for (const Glyph& glyph : glyphs) ++counts.at(glyph.quarter_turns);
    return static_cast<std::uint8_t>(std::max_element(counts.begin(), counts.end() - 1) - counts.begin());
}

TextPage lay_out(std::span<const Glyph> glyphs, float width, float height) {
    const std::uint8_t direction = main_direction(glyphs);
    if (direction % 2 == 1) std::swap(width, height);
    // Type this large, in the middle of a page of text, is a watermark.
    const float huge = 3 * usual_size(glyphs);
    std::vector<Glyph> flow;
    std::vector<Glyph> apart;
    const std::vector<Glyph> once = without_overprints(glyphs);
    for (std::size_t at = 0; at < once.size(); ++at) {
        const Glyph& glyph = once[at];
        const bool is_huge_word = glyph.size > huge && ((at > 0 && once[at - 1].size > huge) ||
                                                        (at + 1 < once.size() && once[at + 1].size > huge));
        const bool is_watermark = is_huge_word && glyph.y > height / 3;
        (glyph.quarter_turns == direction && !is_watermark ? flow : apart).push_back(glyph);
    }
    TextPage page{.height = height};
    for (GlyphRow& row : untangle_columns(rows_of(flow), width)) {
        const float y = row.front().y;
        const std::array apart_at_ends{has_number_apart(row.begin(), row.end()),
                                       has_number_apart(row.rbegin(), row.rend())};
        page.lines.push_back({text_of_row(std::move(row)), y, apart_at_ends});
    }
    for (GlyphRow& row : rows_of(apart)) page.asides.push_back(text_of_row(std::move(row)));
    return page;
}

}  // namespace pandect
