#include "eval/significance.h"

#include <cmath>

#include "eval/headlines.h"

namespace pandect {

McNemar mcnemar(std::size_t only_first, std::size_t only_second) {
    const auto disagreements = static_cast<double>(only_first + only_second);
    if (disagreements == 0) return {0, 1, 1};
    const std::size_t fewer = std::min(only_first, only_second);
    const double chi_squared = std::pow(disagreements - 2 * static_cast<double>(fewer) - 1, 2) / disagreements;

    double tail = 0;
    double log_chance = -disagreements * std::log(2.0);
    for (std::size_t wins = 0; wins <= fewer; ++wins) {
        tail += std::exp(log_chance);
        log_chance += std::log((disagreements - static_cast<double>(wins)) / static_cast<double>(wins + 1));
    }
    return {chi_squared, std::erfc(std::sqrt(chi_squared / 2)), std::min(2 * tail, 1.0)};
}

std::vector<Interval> bootstrap_intervals(std::span<const Judgement> documents, Seed seed, const Workers& workers) {
    constexpr std::size_t resamples = 1000;
    constexpr std::uint32_t best_kept = 5;
    std::vector<Judgement> brief(documents.size());
    for (std::size_t at = 0; at < documents.size(); ++at) {
        brief[at].gold = documents[at].gold;
        for (const RankedLabel& label : documents[at].ranked) {
            if (label.assigned || brief[at].ranked.size() < best_kept) brief[at].ranked.push_back(label);
        }
    }

    std::vector<std::vector<Metric>> results(resamples);
    std::vector samples(workers.threads, brief);
    workers.for_each("Resampling", resamples, [&](std::size_t resample, unsigned worker) {
        Random random(seed_for(seed, resample));
        for (Judgement& drawn : samples[worker]) drawn = brief[random.below(brief.size())];
        results[resample] = measure_overall(samples[worker], {.ranks = {best_kept}});
    });

    const std::vector<Metric> measured = measure_overall(brief, {.ranks = {best_kept}});
    std::vector<Interval> intervals;
    for (const char* name : {"accuracy", "macro_f1", "micro_f1", "rp@5"}) {
        const auto value_in = [&](const std::vector<Metric>& metrics) {
            return std::ranges::find(metrics, name, &Metric::name)->value.value_or(0);
        };
        std::vector<double> values(resamples);
        std::ranges::transform(results, values.begin(), value_in);
        std::ranges::sort(values);
        // A resample lacks many rare labels, and those score worst, so its macro-F1 runs high.
        const double bias = values[resamples / 2] - value_in(measured);
        const auto end_at = [&](std::size_t place) {
            return std::clamp(std::round((values[place] - bias) * 100) / 100, 0.0, 100.0);
        };
        Interval& interval =
            intervals.emplace_back(Interval{name, end_at(resamples / 40), end_at(resamples - 1 - resamples / 40)});
        // Documents that are all right, or all wrong, resample to one figure however few they are.
        if (interval.low == interval.high) {
            std::tie(interval.low, interval.high) = wilson_interval(interval.low, static_cast<double>(brief.size()));
        }
    }
    return intervals;
}

}  // namespace pandect
