#pragma once

#include "find/ranking/passage_index.h"

namespace pandect {

/// All that is known of one issue.
struct Leads {
    std::vector<PassageIndex::Reading> descriptions;  ///< The query and any example, which count as relevant passages.
    Ids relevant;                                     ///< These two rise.
    Ids irrelevant;
    std::span<const float> ready_margins;  ///< For each passage, from a model that knows the issue. May be empty.
};

/// Each passage's score, in standard deviations above the pile's mean. It is a rank, and no probability.
/// The result depends only on the arguments, so taking a verdict back gives the earlier order again.
std::vector<float> score_passages(const PassageIndex& index, const Leads& leads);

}  // namespace pandect
