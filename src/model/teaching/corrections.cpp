#include "model/teaching/corrections.h"

#include <cmath>

namespace pandect {
namespace {

/// sign × lift must reach `need`.
struct Demand {
    Id verdict;
    float sign;
    float need;
};

struct Sides {
    float right;  ///< The least margin of a right label, and the most of a wrong one.
    float wrong;
};

/// Where only one label is assigned, the right one and its rival meet half way, which moves other documents least.
Sides sides_of(const Decision& decision, float right, float best_wrong) {
    constexpr float room = 0.15F;
    if (decision.task != Task::single_label)
        return {decision.threshold_margin() + room, decision.threshold_margin() - room};
    float middle = (right + best_wrong) / 2;
    if (decision.has_odds) middle = std::max(middle, margin_of_log_odds(0));
    if (decision.typicality) middle = std::max(middle, decision.typicality->least_fit);
    return {middle + room, middle - room};
}

SparseVector solve_label(std::span<const Demand> demands, const std::function<SparseRow(Id)>& features_of,
                         std::vector<float>& weights) {
    constexpr int most_passes = 12;
    constexpr float tolerance = 0.02F;
    // A squared hinge with this slack, so that two verdicts which contradict each other do not tear the weights apart.
    constexpr float slack = 0.05F;
    constexpr float least_weight = 0.002F;
    std::vector<float> duals(demands.size());
    for (int pass = 0; pass < most_passes; ++pass) {
        float largest = 0;
        for (std::size_t at = 0; at < demands.size(); ++at) {
            const auto [verdict, sign, need] = demands[at];
            const SparseRow features = features_of(verdict);
            float lift = 0;
            for (const auto [feature, value] : features) lift += weights[feature] * value;
            const float step = std::max((need - sign * lift - slack * duals[at]) / (1 + slack), -duals[at]);
            if (step == 0 || features.empty()) continue;
            duals[at] += step;
            for (const auto [feature, value] : features) weights[feature] += sign * step * value;
            largest = std::max(largest, std::abs(step));
        }
        if (largest < tolerance) break;
    }
    SparseVector kept;
    for (const Demand& demand : demands) {
        for (const Entry& entry : features_of(demand.verdict)) {
            if (const float weight = std::exchange(weights[entry.index], 0.0F); std::abs(weight) >= least_weight)
                kept.push_back({entry.index, weight});
        }
    }
    std::ranges::sort(kept, {}, &Entry::index);
    return kept;
}

}  // namespace

SparseRows fit_corrections(std::span<const Seen> pile, std::span<const Verdict> verdicts, const EarlierMargins& earlier,
                           const Decision& decision, const Schema& schema, const Workers& workers) {
    constexpr std::size_t enough_bystanders = 300;
    constexpr float harmless_lift = 0.5F;
    // Nothing but these verdicts speaks for a new label, so it must carry further than a correction.
    constexpr float new_label_bonus = 1.5F;
    std::vector<std::vector<Demand>> demands(schema.labels.size());
    for (Id at = 0; at < verdicts.size(); ++at) {
        const auto& [row, labels] = verdicts[at];
        const Seen& seen = pile[row];
        const auto margin_of = [&](Id label) {
            const auto listed = std::ranges::find(seen.margins, label, &Entry::index);
            return listed == seen.margins.end() ? earlier.unlisted(label) : listed->value;
        };
        float best_wrong = -1;
        for (const auto [label, margin] : seen.margins) {
            if (!std::ranges::binary_search(labels, label)) best_wrong = std::max(best_wrong, margin);
        }
        const Sides sides = sides_of(decision, labels.empty() ? best_wrong : margin_of(labels[0]), best_wrong);
        for (const auto [label, margin] : seen.margins) {
            const float wrong = labels.empty() ? std::min(sides.wrong, -1.0F) : sides.wrong;
            if (!std::ranges::binary_search(labels, label)) demands[label].push_back({at, -1, margin - wrong});
        }
        for (const Id label : labels) {
            const float margin = margin_of(label);
            float need = sides.right + (earlier.earlier_label(label) == no_id ? new_label_bonus : 0) - margin;
            // A text that the earlier model would refuse is answered only once a correction vouches for it.
            const Impression& impression = seen.impression;
            const auto& usual = decision.typicality;
            const float lacking = usual ? usual->least_fit - usual->fit({label, margin}, impression.wording) : 0;
            if (!impression.is_familiar || impression.seen.known == 0 || lacking > std::max(need, 0.0F))
                need = std::max(need, 0.6F);
            demands[label].push_back({at, 1, need});
        }
    }

    std::vector<SparseVector> weights(demands.size());
    std::vector<std::vector<float>> scratch(workers.threads);
    workers.for_each("Correcting labels", demands.size(), [&](std::size_t label, unsigned worker) {
        std::vector<Demand>& own = demands[label];
        if (std::ranges::none_of(own, [](const Demand& demand) { return demand.need > 0; })) return;
        const auto listed = static_cast<std::ptrdiff_t>(own.size());
        for (Id at = 0; at < verdicts.size(); at += static_cast<Id>(verdicts.size() / enough_bystanders) + 1) {
            if (!std::ranges::binary_search(own.begin(), own.begin() + listed, at, {}, &Demand::verdict))
                own.push_back({at, -1, -harmless_lift});
        }
        scratch[worker].resize(schema.vectorizer.feature_count());
        const auto features_of = [&](Id verdict) { return SparseRow(pile[verdicts[verdict].row].features); };
        weights[label] = solve_label(own, features_of, scratch[worker]);
    });
    return flatten(weights);
}

}  // namespace pandect
