#include "model/decision.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/chain_choice.h"
#include "solver/logistic_fit.h"

namespace pandect {
namespace {

/// Where only one label can be right, what counts is its lead over the best of the others.
void measure_against_rival(std::span<ScoredLabel> best_first) {
    if (best_first.size() < 2) return;
    const float best = best_first[0].score;
    best_first[0].score -= best_first[1].score;
    for (ScoredLabel& label : best_first.subspan(1)) label.score -= best;
}

struct Outcome {
    float margin;
    bool right;

    Eigen::Vector2d inputs() const { return {margin, 1}; }
};

/// For calibrated scores the best threshold is half the best F1 (Lipton et al., 2014). Platt's are nearly so, and
/// that rule is steadier than the exact cut where there are few documents, so the two are blended.
double best_threshold(std::vector<Outcome> outcomes, std::size_t gold_labels, const Eigen::Vector2d& line) {
    constexpr double labels_for_equal_trust = 500;
    std::ranges::stable_sort(outcomes, std::greater{}, &Outcome::margin);
    double right = 0;
    double best_f1 = 0;
    double best_cut = 0.5;
    for (std::size_t taken = 1; taken <= outcomes.size(); ++taken) {
        right += outcomes[taken - 1].right ? 1 : 0;
        const double f1 = 2 * right / static_cast<double>(taken + gold_labels);
        if (f1 > best_f1) {
            best_f1 = f1;
            best_cut = logistic(line[0] * outcomes[taken - 1].margin + line[1]);
        }
    }
    if (best_f1 == 0) return best_cut;
    const double trust = static_cast<double>(gold_labels) / (static_cast<double>(gold_labels) + labels_for_equal_trust);
    return trust * best_cut + (1 - trust) * best_f1 / 2;
}

/// Squeezes the scores that come near the ceiling or pass it, so that their order stays.
float under_ceiling(float score, float ceiling) {
    constexpr float room = 0.05F;
    ceiling = std::max(ceiling, 0.5F + room);
    const float knee = ceiling - room;
    if (score <= knee || ceiling == 1) return score;
    return knee + room * (score - knee) / (1 - knee);
}

/// Laplace's rule of succession: after n right answers, the next is right with a probability of (n + 1) / (n + 2).
float ceiling_of(std::span<const HeldOut> documents) {
    const auto right = static_cast<float>(std::ranges::count_if(documents, &HeldOut::is_right_first));
    return (right + 1) / (right + 2);
}

}  // namespace

void Answer::withhold(std::size_t top) {
    constexpr float discount = 0.25F;
    if (!std::exchange(fits, false)) return;
    labels.resize(std::min(top, labels.size()));
    for (RankedLabel& label : labels) label = {label.label, label.score * discount, false};
}

Decision Decision::fit(Task task, std::span<const HeldOut> documents) { return fitted({task}, documents, true); }

Decision Decision::of_odds(Task task, std::span<const HeldOut> documents, bool on_dev) {
    return fitted({.task = task, .has_odds = true}, documents, on_dev);
}

Decision Decision::fitted(Decision decision, std::span<const HeldOut> documents, bool fits_line) {
    const Task task = decision.task;
    std::vector<Outcome> outcomes;
    std::size_t gold_labels = 0;
    for (const HeldOut& document : documents) {
        std::vector<ScoredLabel> best = document.best;
        if (task == Task::single_label && !decision.has_odds) measure_against_rival(best);
        for (const auto [label, margin] : best) {
            outcomes.push_back({margin, std::ranges::binary_search(document.gold, label)});
        }
        gold_labels += document.gold.size();
    }

    constexpr double least_slope = 0.1;  // A falling line would turn the ranking upside down.
    decision.ceiling = ceiling_of(documents);
    if (task != Task::multi_label) decision.typicality = Typicality::of(documents, decision.has_odds);
    Eigen::Vector2d line{decision.slope, decision.intercept};
    if (fits_line) line = fit_logistic<Eigen::Vector2d>(outcomes, line, {0.5, 2});
    line[0] = std::max(line[0], least_slope);
    decision.slope = static_cast<float>(line[0]);
    decision.intercept = static_cast<float>(line[1]);
    if (task != Task::single_label)
        decision.threshold = static_cast<float>(best_threshold(outcomes, gold_labels, line));
    if (task == Task::multi_label && !decision.has_odds)
        decision.typicality = Typicality::of_long_texts(documents, decision.threshold_margin());
    return decision;
}

Wanted Decision::wanted(std::size_t top) const {
    if (task == Task::chain) return {};
    if (task == Task::single_label) return {std::max<std::size_t>(top, 2)};
    return {std::max<std::size_t>(top, 1), threshold_margin()};
}

float Decision::threshold_margin() const {
    return static_cast<float>((std::log(threshold / (1.0 - threshold)) - intercept) / slope);
}

float Decision::probability_of(float margin) const {
    return static_cast<float>(logistic(static_cast<double>(slope) * margin + intercept));
}

float Decision::score_of(float margin) const { return under_ceiling(probability_of(margin), ceiling); }

float Decision::least_assigned_score() const { return under_ceiling(threshold, ceiling); }

Answer Decision::answer(std::vector<ScoredLabel> margins, const Wording& wording, const Query& query,
                        const LabelTable& table) const {
    float highest = ceiling;
    bool fits = true;
    if (typicality && task == Task::multi_label && !margins.empty()) {
        // A label that is too weak to be assigned anyway says nothing against the wording.
        const ScoredLabel best = std::ranges::min(margins, ranks_before);
        fits =
            typicality->fit({best.label, std::max(best.score, threshold_margin())}, wording) >= typicality->least_fit;
    } else if (typicality && !query.always_assign && !margins.empty()) {
        const ScoredLabel best = std::ranges::min(margins, ranks_before);
        const float text_fit = typicality->fit(best, wording);
        highest = std::min(highest,
                           typicality->chance_of_belonging(text_fit, has_odds ? table.size() : table.trained_count()));
        // Low odds alone mean that labels compete for a text, and not that none of them suits it.
        constexpr float telling_penalty = 0.15F;
        fits = text_fit >= typicality->least_fit || (has_odds && best.score - text_fit < telling_penalty);
    }
    if (has_odds && !query.always_assign) {
        float any_label = 0;
        for (const ScoredLabel& label : margins) any_label += probability_of(label.score);
        // A best label that is merely unsure leaves a little more than this.
        constexpr float least_for_any = 0.4F;
        fits &= any_label >= (task == Task::single_label ? least_for_any : std::min(threshold, least_for_any));
    }
    Answer answer{rank(std::move(margins), query.top, table)};
    for (RankedLabel& label : answer.labels) label.score = under_ceiling(label.score, highest);
    if (!fits) answer.withhold(query.top);
    return answer;
}

std::vector<RankedLabel> Decision::rank(std::vector<ScoredLabel> margins, std::size_t top,
                                        const LabelTable& table) const {
    std::vector<RankedLabel> ranked;
    if (task == Task::chain) {
        for (const auto [label, margin] : margins) ranked.push_back({label, probability_of(margin), false});
        assign_chain(ranked, threshold, table);
        std::ranges::sort(ranked, [](const RankedLabel& left, const RankedLabel& right) {
            return ranks_before({left.label, left.score}, {right.label, right.score});
        });
        const auto beyond = std::span(ranked).subspan(std::min(top, ranked.size()));
        ranked.resize(ranked.size() - std::ranges::remove(beyond, false, &RankedLabel::assigned).size());
        return ranked;
    }

    std::size_t assigned = 1;
    if (task == Task::multi_label) {
        const float cut = wanted(top).margin;
        assigned = static_cast<std::size_t>(
            std::ranges::count_if(margins, [&](const ScoredLabel& label) { return label.score >= cut; }));
    }
    const std::size_t listed = std::max(top, assigned);
    keep_best(margins, std::max<std::size_t>(listed, 2));
    if (task == Task::single_label && !has_odds) measure_against_rival(margins);

    for (std::size_t place = 0; place < std::min(listed, margins.size()); ++place) {
        ranked.push_back({margins[place].label, probability_of(margins[place].score), place < assigned});
    }
    return ranked;
}

std::string_view task_name(Task task) {
    constexpr std::array<std::string_view, 3> names{"multi-label", "single-label", "chain"};
    return names[static_cast<std::size_t>(task)];
}

}  // namespace pandect
