#pragma once

#include <span>
#include <vector>

#include "methods/method.h"

namespace pandect {

/// One classifier to train: tell the `positives` from the rest of the `members`. Both are rising row numbers.
struct BinaryProblem {
    IdSpan members;
    IdSpan positives;
};

/// Problems that share the solver's lanes. The first one's members include everyone else's.
using LaneGroup = std::vector<BinaryProblem>;

/// For each group, what `LaneSolver::solve` gives. `folds` are places among every group's members.
std::vector<std::vector<Hyperplane>> solve_groups(std::span<const LaneGroup> groups, const TrainingSet& data,
                                                  const SolverOptions& options, Seed seed, std::string_view stage,
                                                  const Workers& workers, std::span<const Ids> folds = {});

/// One for each thread.
std::vector<LaneSolver> solvers_for(const TrainingSet& data, const Workers& workers);

}  // namespace pandect
