#include "eval/headlines.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <map>

namespace pandect {
namespace {

constexpr std::uint32_t depth = 5;

/// The answers of a model that reads nothing: it ranks labels by their training documents, and assigns the first.
std::vector<Judgement> commonest_answers(std::span<const Judgement> documents, const LabelTable& labels) {
    std::vector<RankedLabel> ranked;
    for (Id label = 0; label < std::min(depth, labels.trained_count()); ++label)
        ranked.push_back({label, 0, label == 0});
    std::vector<Judgement> answers;
    answers.reserve(documents.size());
    for (const Judgement& document : documents) answers.push_back({ranked, document.gold});
    return answers;
}

/// A mean over labels is as uncertain as a share of this many documents, which its rarest labels decide.
double trials_of_macro_mean(std::span<const Judgement> documents) {
    std::map<Id, double> counts;
    for (const Judgement& document : documents) {
        for (const Id label : document.gold) ++counts[label];
    }
    double inverses = 0;
    for (const auto& [label, count] : counts) inverses += 1 / count;
    return std::pow(static_cast<double>(counts.size()), 2) / inverses;
}

}  // namespace

std::pair<double, double> wilson_interval(double percentage, double trials) {
    constexpr double z = 1.959964;
    const double share = percentage / 100;
    const double centre = share + z * z / (2 * trials);
    const double reach = z * std::sqrt(share * (1 - share) / trials + z * z / (4 * trials * trials));
    const auto end = [&](double sum) { return std::abs(std::round(sum / (1 + z * z / trials) * 1e4)) / 100; };
    return {end(centre - reach), end(centre + reach)};
}

std::vector<Figure> headline_figures(std::span<const Judgement> documents, const LabelTable& labels, Task task) {
    using Names = std::array<std::string_view, 3>;
    const Names headlines =
        task == Task::single_label ? Names{"accuracy", "macro_f1", "ece"} : Names{"rp@5", "micro_f1", "ece"};
    const std::vector<Metric> baselines = measure_overall(commonest_answers(documents, labels), {.ranks = {depth}});
    std::vector<Figure> figures;
    for (const auto& [name, value] : measure(documents, labels, {.ranks = {depth}})) {
        if (!value || std::ranges::count(headlines, name) == 0) continue;
        Figure& figure = figures.emplace_back(Figure{name, *value});
        const auto baseline = std::ranges::find(baselines, name, &Metric::name);
        if (baseline == baselines.end()) continue;
        const auto [low, high] = wilson_interval(
            *value, name == "macro_f1" ? trials_of_macro_mean(documents) : static_cast<double>(documents.size()));
        figure.context = {low, high, baseline->value.value_or(0)};
    }
    return figures;
}

std::string describe(const Figure& figure) {
    std::string text = std::format("{} {:.1f}", figure.name, figure.value);
    if (!figure.context) return text;
    const auto [low, high, baseline] = *figure.context;
    return std::format("{} (95% interval {:.1f} to {:.1f}; the commonest label alone gets {:.1f})", text, low, high,
                       baseline);
}

}  // namespace pandect
