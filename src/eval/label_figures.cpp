#include "eval/label_figures.h"

#include <algorithm>
#include <cmath>

namespace pandect {
namespace {

/// Under this many documents, even a good figure rests on too little.
constexpr std::uint32_t fewest_to_trust = 10;
/// From this many on, a poor figure more likely means that two labels overlap.
constexpr std::uint32_t plenty = 50;
constexpr double poor_f1 = 50;

struct Counts {
    std::uint32_t gold = 0;
    std::uint32_t assigned = 0;
    std::uint32_t right = 0;
};

double percentage(double part, double whole) { return whole == 0 ? 0 : std::round(part / whole * 1e4) / 100; }

}  // namespace

std::vector<LabelFigures> label_figures(std::span<const Judgement> documents, std::span<const std::uint32_t> examples) {
    std::vector<Counts> counts(examples.size());
    for (const Judgement& document : documents) {
        for (const Id label : document.gold) {
            if (label < counts.size()) ++counts[label].gold;
        }
        for (const RankedLabel& ranked : document.ranked) {
            if (!ranked.assigned || ranked.label >= counts.size()) continue;
            ++counts[ranked.label].assigned;
            counts[ranked.label].right += std::ranges::binary_search(document.gold, ranked.label) ? 1 : 0;
        }
    }

    std::vector<LabelFigures> figures;
    for (Id label = 0; label < counts.size(); ++label) {
        const auto [gold, assigned, right] = counts[label];
        const double f1 = percentage(2.0 * right, gold + assigned);
        const std::uint32_t known = examples[label];
        const bool needs_more = known < fewest_to_trust || (known < plenty && gold > 0 && f1 < poor_f1);
        figures.push_back(
            {label, gold, percentage(right, assigned), percentage(right, gold), f1, needs_more, assigned});
    }
    return figures;
}

}  // namespace pandect
