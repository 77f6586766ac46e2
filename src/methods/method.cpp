#include "methods/method.h"

#include <algorithm>

namespace pandect {

SolverOptions MethodSettings::solver(SolverOptions options) const {
    options.loss = loss.value_or(options.loss);
    options.cost = cost.value_or(options.cost);
    options.tolerance = tolerance.value_or(options.tolerance);
    options.max_passes = max_passes.value_or(options.max_passes);
    options.prune = prune.value_or(options.prune);
    options.validate();
    return options;
}

Bytes MethodSettings::pack(float cut, const PackAtCut& pack_at) const {
    return pack_at(choose_cut ? choose_cut(cut, pack_at) : cut);
}

void keep_best(std::vector<ScoredLabel>& labels, std::size_t count) {
    const auto end = labels.begin() + static_cast<std::ptrdiff_t>(std::min(count, labels.size()));
    std::partial_sort(labels.begin(), end, labels.end(),
                      [](const ScoredLabel& left, const ScoredLabel& right) { return ranks_before(left, right); });
    labels.erase(end, labels.end());
}

}  // namespace pandect
