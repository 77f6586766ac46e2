#pragma once

#include <span>
#include <vector>

#include "methods/method.h"

namespace pandect {

/// One classifier to train: tell the `positives` from the rest of the `members`. Both are rising row numbers.
struct BinaryProblem {
    IdSpan members;
    IdSpan positives;
    Hyperplane* result;
};

/// Up to sixteen problems that share the solver's lanes. The first one's members include everyone else's.
using LaneGroup = std::vector<BinaryProblem>;

/// Solves every group, the largest first, and stores each classifier where its problem says.
void solve_groups(std::span<const LaneGroup> groups, const TrainingSet& data, const SolverOptions& options, Seed seed,
                  std::string_view stage, const Workers& workers);

}  // namespace pandect
