#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/decision.h"

namespace pandect {

/// A model's answer for one document, best first, and the right labels in rising order.
struct Judgement {
    std::vector<RankedLabel> ranked;
    Ids gold;

    /// In rising order too.
    Ids assigned() const {
        Ids labels;
        for (const RankedLabel& label : ranked) {
            if (label.assigned) labels.push_back(label.label);
        }
        sort_unique(labels);
        return labels;
    }
};

/// A percentage to two decimals. It has no value where it would divide by zero.
struct Metric {
    std::string name;
    std::optional<double> value;
};

struct MetricOptions {
    std::vector<std::uint32_t> ranks{1, 3, 5};  ///< The k of P@k, RP@k and nDCG@k.
    std::uint32_t few = 50;                     ///< The most training documents that a few-shot label has.
    bool recall_at_ranks = false;               ///< Adds "r@k" and "f1@k", which Kampili's tables have.
};

/// The figures for all labels together, without the bands and the calibration error.
std::vector<Metric> measure_overall(std::span<const Judgement> documents, const MetricOptions& options);

/// Figures for all labels, then for each frequency band, with names such as "few_micro_f1".
/// A band's ranking figures rank only that band's labels, over the documents that have one.
std::vector<Metric> measure(std::span<const Judgement> documents, const LabelTable& labels,
                            const MetricOptions& options);

}  // namespace pandect
