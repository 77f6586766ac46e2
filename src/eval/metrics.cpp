#include "eval/metrics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <map>

#include "labels/bands.h"

namespace pandect {
namespace {

using LabelFilter = std::function<bool(Id)>;

std::optional<double> percent(double part, double whole) {
    if (whole == 0) return std::nullopt;
    return std::nearbyint(part / whole * 10000) / 100;
}

bool is_gold(const Judgement& document, Id label) { return std::ranges::binary_search(document.gold, label); }

void measure_ranking(std::span<const Judgement> documents, const LabelFilter& keep, std::uint32_t k, bool with_recall,
                     std::vector<Metric>& metrics) {
    double counted = 0;
    double precision = 0;
    double r_precision = 0;
    double ndcg = 0;
    double recall = 0;
    for (const Judgement& document : documents) {
        const std::ptrdiff_t wanted = std::ranges::count_if(document.gold, keep);
        const auto reachable = std::min<std::ptrdiff_t>(k, wanted);
        if (reachable == 0) continue;
        double hits = 0;
        double gain = 0;
        std::uint32_t rank = 0;
        for (auto label = document.ranked.begin(); label != document.ranked.end() && rank < k; ++label) {
            if (!keep(label->label)) continue;
            ++rank;
            if (!is_gold(document, label->label)) continue;
            ++hits;
            gain += 1 / std::log2(rank + 1.0);
        }
        double best_gain = 0;
        for (std::ptrdiff_t place = 1; place <= reachable; ++place) best_gain += 1 / std::log2(place + 1);
        ++counted;
        precision += hits / k;
        r_precision += hits / static_cast<double>(reachable);
        ndcg += gain / best_gain;
        recall += hits / static_cast<double>(wanted);
    }
    const std::string at = "@" + std::to_string(k);
    metrics.push_back({"p" + at, percent(precision, counted)});
    metrics.push_back({"rp" + at, percent(r_precision, counted)});
    metrics.push_back({"ndcg" + at, percent(ndcg, counted)});
    if (!with_recall) return;
    metrics.push_back({"r" + at, percent(recall, counted)});
    metrics.push_back({"f1" + at, percent(recall == 0 ? 0 : 2 * precision * recall / (precision + recall), counted)});
}

struct Tally {
    double right = 0;
    double assigned = 0;
    double wanted = 0;
};

/// Macro figures average over the labels that are gold or assigned at least once.
void measure_assignment(std::span<const Judgement> documents, const LabelFilter& keep, std::vector<Metric>& metrics) {
    constexpr std::size_t recall_depth = 10;
    std::map<Id, Tally> tallies;
    double exact = 0;
    double recalled = 0;
    for (const Judgement& document : documents) {
        std::ptrdiff_t mistakes = 0;
        for (const Id label : document.gold) {
            if (!keep(label)) continue;
            ++tallies[label].wanted;
            ++mistakes;
        }
        for (std::size_t rank = 0; rank < document.ranked.size(); ++rank) {
            const RankedLabel& label = document.ranked[rank];
            if ((!label.assigned && rank >= recall_depth) || !keep(label.label)) continue;
            const bool right = is_gold(document, label.label);
            if (right && rank < recall_depth) ++recalled;
            if (!label.assigned) continue;
            ++tallies[label.label].assigned;
            tallies[label.label].right += right ? 1 : 0;
            mistakes += right ? -1 : 1;
        }
        exact += mistakes == 0 ? 1 : 0;
    }

    Tally total;
    double precisions = 0;
    double recalls = 0;
    double f1s = 0;
    for (const auto& [label, tally] : tallies) {
        total = {total.right + tally.right, total.assigned + tally.assigned, total.wanted + tally.wanted};
        precisions += tally.right / std::max(tally.assigned, 1.0);
        recalls += tally.right / std::max(tally.wanted, 1.0);
        f1s += 2 * tally.right / (tally.assigned + tally.wanted);
    }
    const auto labels = static_cast<double>(tallies.size());
    metrics.insert(metrics.end(),
                   {{"accuracy", percent(exact, total.wanted == 0 ? 0 : static_cast<double>(documents.size()))},
                    {"micro_precision", percent(total.right, total.assigned)},
                    {"micro_recall", percent(total.right, total.wanted)},
                    {"micro_f1", percent(2 * total.right, total.assigned + total.wanted)},
                    {"macro_precision", percent(precisions, labels)},
                    {"macro_recall", percent(recalls, labels)},
                    {"macro_f1", percent(f1s, labels)},
                    {"recall@10", percent(recalled, total.wanted)}});
}

/// Expected calibration error of each document's five best scores, in ten bins of equal width.
std::optional<double> calibration_error(std::span<const Judgement> documents) {
    constexpr std::size_t scores_counted = 5;
    std::array<double, 10> gaps{};
    double count = 0;
    for (const Judgement& document : documents) {
        for (const RankedLabel& label :
             std::span(document.ranked).first(std::min(scores_counted, document.ranked.size()))) {
            const auto bin = std::min(static_cast<std::size_t>(label.score * 10), gaps.size() - 1);
            gaps[bin] += label.score - (is_gold(document, label.label) ? 1.0 : 0.0);
            ++count;
        }
    }
    double total = 0;
    for (const double gap : gaps) total += std::abs(gap);
    return percent(total, count);
}

std::vector<Metric> measure_labels(std::span<const Judgement> documents, const LabelFilter& keep,
                                   const MetricOptions& options) {
    std::vector<Metric> metrics;
    for (const std::uint32_t k : options.ranks) measure_ranking(documents, keep, k, options.recall_at_ranks, metrics);
    measure_assignment(documents, keep, metrics);
    return metrics;
}

}  // namespace

std::vector<Metric> measure_overall(std::span<const Judgement> documents, const MetricOptions& options) {
    return measure_labels(documents, [](Id) { return true; }, options);
}

std::vector<Metric> measure(std::span<const Judgement> documents, const LabelTable& labels,
                            const MetricOptions& options) {
    std::vector<Metric> metrics = measure_overall(documents, options);
    metrics.push_back({"ece", calibration_error(documents)});
    for (const Band band : {Band::frequent, Band::few, Band::zero}) {
        const auto in_band = [&](Id label) {
            return band_of(label < labels.size() ? labels.document_count(label) : 0, options.few) == band;
        };
        for (const Metric& metric : measure_labels(documents, in_band, options)) {
            metrics.push_back(
                {std::string(band_names[static_cast<std::size_t>(band)]) + "_" + metric.name, metric.value});
        }
    }
    return metrics;
}

}  // namespace pandect
