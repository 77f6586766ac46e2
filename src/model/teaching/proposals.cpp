#include "model/teaching/proposals.h"

#include <cmath>

namespace pandect {
namespace {

float doubt_of(std::span<const RankedLabel> best, Task task) {
    if (task == Task::single_label) return 1 - best[0].score + (best.size() > 1 ? best[1].score : 0);
    float doubt = 1 - best[0].score;
    for (const RankedLabel& label : best) doubt = std::max(doubt, 1 - std::abs(2 * label.score - 1));
    return doubt;
}

}  // namespace

Ids propose(const Pupil& pupil, Id rows, std::span<const Verdict> verdicts, std::size_t count) {
    constexpr std::size_t shortlisted = 200;
    constexpr std::size_t enough_reviewed = 200;
    constexpr float bonus_of_untaught_label = 1.3F;
    constexpr float share_left_to_same_label = 0.8F;
    constexpr float share_left_to_unfitting = 0.3F;

    std::vector<bool> is_reviewed(rows);
    std::vector<bool> is_taught(pupil.labels().size());
    for (const auto& [row, labels] : verdicts) {
        is_reviewed[row] = true;
        for (const Id label : labels) is_taught[label] = true;
    }
    const bool knows_unfitting = std::ranges::any_of(verdicts, [](const Verdict& one) { return one.labels.empty(); });
    std::vector<ScoredLabel> doubts;  // Of rows.
    Ids best_label(rows, no_id);
    for (Id row = 0; row < rows; ++row) {
        if (is_reviewed[row]) continue;
        const auto best = pupil.answer(row, {.top = 3, .always_assign = true}, {}).labels;
        // A text that cannot be read teaches nothing, and so comes last.
        doubts.push_back({row, best.empty() ? 0 : doubt_of(best, pupil.task())});
        if (best.empty()) continue;
        best_label[row] = best[0].label;
        if (!is_taught[best[0].label]) doubts.back().score *= bonus_of_untaught_label;
        // Its scores are all low because it is like texts that have no label, which is no doubt.
        if (knows_unfitting && !pupil.answer(row, {.top = 1}, {}).reason.empty())
            doubts.back().score *= share_left_to_unfitting;
    }
    keep_best(doubts, std::max(shortlisted, count));

    SparseProbe probe(pupil.feature_count());
    std::vector<float> worth(doubts.size());
    for (std::size_t at = 0; at < doubts.size(); ++at) {
        probe.set(pupil.features(doubts[at].label));
        float nearest = 0;
        for (std::size_t one = 0; one < verdicts.size(); one += verdicts.size() / enough_reviewed + 1)
            nearest = std::max(nearest, probe.dot(pupil.features(verdicts[one].row)));
        float company = 0;
        for (const auto [row, doubt] : std::span(doubts).first(std::min(shortlisted, doubts.size()))) {
            const float likeness = probe.dot(pupil.features(row));
            company += doubt * likeness * likeness;
        }
        worth[at] = doubts[at].score * std::max(1 - nearest, 0.0F) * std::sqrt(company);
    }

    Ids proposed;
    while (proposed.size() < std::min(count, doubts.size())) {
        const auto chosen = static_cast<std::size_t>(std::ranges::max_element(worth) - worth.begin());
        const Id row = proposed.emplace_back(doubts[chosen].label);
        probe.set(pupil.features(row));
        for (std::size_t at = 0; at < doubts.size(); ++at) {
            if (worth[at] <= 0) continue;
            worth[at] *= std::max(1 - std::sqrt(probe.dot(pupil.features(doubts[at].label))), 0.0F);
            if (best_label[doubts[at].label] == best_label[row]) worth[at] *= share_left_to_same_label;
        }
        worth[chosen] = -1;
    }
    return proposed;
}

}  // namespace pandect
