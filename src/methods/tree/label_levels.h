#pragma once

#include "methods/method.h"

namespace pandect {

struct LevelPlan {
    std::uint32_t children = 8;
    std::uint32_t levels = 0;  ///< The labels are the last. 0 takes the fewest that leave the top one narrow enough.
};

/// AttentionXML's shallow, wide tree, in which every label lies at the same depth. For each level below the top, it
/// gives each node's parent in the level above. Throws if there are too few labels for the levels asked for.
std::vector<Ids> label_levels(const TrainingSet& data, const LevelPlan& plan, Seed seed, const Workers& workers);

}  // namespace pandect
