#pragma once

#include <span>
#include <vector>

#include "eval/metrics.h"

namespace pandect {

/// How one label fared. Figures are percentages to two decimals, and 0 where they would divide by zero.
struct LabelFigures {
    Id label;
    std::uint32_t held_out;  ///< The judged documents that have the label.
    double precision;
    double recall;
    double f1;
    bool needs_more;  ///< Whether more training documents are the likely cure.
    std::uint32_t assigned;
};

/// One entry for each of `examples`, which says how many training documents a label has, with copies counted once.
std::vector<LabelFigures> label_figures(std::span<const Judgement> documents, std::span<const std::uint32_t> examples);

}  // namespace pandect
