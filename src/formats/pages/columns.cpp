#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "formats/pages/glyphs.h"
#include "text/unicode.h"

namespace pandect {
namespace {

/// In font sizes, and wider than any space between words.
constexpr float least_gutter = 0.9F;
constexpr int fewest_rows_beside_gutter = 3;
constexpr int most_columns = 6;

bool is_gutter(const Glyph& before, const Glyph& after) {
    return after.left - before.right >= least_gutter * before.size;
}

/// The place that most rows leave empty between two stretches of prose. The cells of a form or a table are mostly
/// short, and are better read across.
std::optional<float> find_gutter(const std::vector<GlyphRow>& rows, float page_width) {
    std::vector<std::pair<float, int>> edges;
    for (const GlyphRow& row : rows) {
        const Glyph* prose_end = nullptr;
        for (auto first = row.begin(); first != row.end();) {
            const auto last = std::min(std::adjacent_find(first, row.end(), is_gutter), row.end() - 1);
            const auto letters =
                std::count_if(first, last + 1, [](const Glyph& glyph) { return is_letter(glyph.code); });
            const bool is_prose = last->right - first->left > page_width / 8 && letters >= 16;
            if (is_prose && prose_end != nullptr) edges.insert(edges.end(), {{prose_end->right, 1}, {first->left, -1}});
            prose_end = is_prose ? &*last : nullptr;
            first = last + 1;
        }
    }
    std::ranges::sort(edges);
    std::optional<float> gutter;
    int open = 0;
    int most = fewest_rows_beside_gutter - 1;
    for (std::size_t at = 0; at + 1 < edges.size(); ++at) {
        open += edges[at].second;
        if (open <= most) continue;
        most = open;
        gutter = (edges[at].first + edges[at + 1].first) / 2;
    }
    return gutter;
}

void add_in_order(std::vector<GlyphRow> rows, float page_width, int columns, std::vector<GlyphRow>& ordered) {
    const std::optional<float> gutter = columns < most_columns ? find_gutter(rows, page_width) : std::nullopt;
    if (!gutter) return void(std::ranges::move(rows, std::back_inserter(ordered)));
    std::array<std::vector<GlyphRow>, 2> sides;
    const auto finish_columns = [&] {
        for (auto& side : sides) add_in_order(std::exchange(side, {}), page_width, columns + 1, ordered);
    };
    for (GlyphRow& row : rows) {
        std::array<GlyphRow, 2> halves;
        for (const Glyph& glyph : row) halves.at(glyph.left + glyph.right > 2 * *gutter ? 1 : 0).push_back(glyph);
        // A heading runs across the gutter.
        if (!halves[0].empty() && !halves[1].empty() && !is_gutter(halves[0].back(), halves[1].front())) {
            finish_columns();
            ordered.push_back(std::move(row));
            continue;
        }
        for (std::size_t side = 0; side < 2; ++side) {
            if (!halves.at(side).empty()) sides.at(side).push_back(std::move(halves.at(side)));
        }
    }
    finish_columns();
}

}  // namespace

std::vector<GlyphRow> untangle_columns(std::vector<GlyphRow> rows, float page_width) {
    std::vector<GlyphRow> ordered;
    add_in_order(std::move(rows), page_width, 1, ordered);
    return ordered;
}

}  // namespace pandect
