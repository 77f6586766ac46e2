#pragma once

#include <vector>

#include "methods/auto/label_history.h"

namespace pandect {

/// The margin of a label that the first stage has no opinion on.
inline constexpr float silent_margin = -1.1F;

/// The first stage's margins for every label, from the whole document and from parts of it. Parts matter in a long
/// act, where the whole is a blur of thousands of words.
struct Readings {
    std::vector<ScoredLabel> best;  ///< Of the whole document, in order.
    std::vector<float> whole;
    std::vector<float> body;
    std::vector<float> opening;
    std::vector<float> citations;  ///< Those of the opening.
    std::vector<float> title;
    std::vector<float> lead;
    std::vector<float> best_section;
    std::vector<float> mean_section;

    Readings(const Document& document, const Scorer& first_stage, const Vectorizer& vectorizer,
             const LabelHistory& history);
};

}  // namespace pandect
