#include "methods/linear/siblings.h"

#include <algorithm>

#include "base/team.h"

namespace pandect {
namespace {

/// Sets `bit` in the given mask of each example whose row is in `subset`. Both lists rise.
void mark(IdSpan rows, IdSpan subset, LaneMask bit, LaneMask Example::* mask, std::span<Example> examples) {
    std::size_t at = 0;
    for (const Id row : subset) {
        while (rows[at] != row) ++at;
        examples[at].*mask |= bit;
    }
}

std::vector<Example> examples_for(const LaneGroup& group, const TrainingSet& data,
                                  std::span<const double> squared_lengths) {
    const IdSpan rows = group.front().members;
    LaneMask in_all = 0;
    for (std::size_t lane = 0; lane < group.size(); ++lane)
        in_all |= LaneMask{group[lane].members.size() == rows.size()} << lane;
    std::vector<Example> examples;
    examples.reserve(rows.size());
    for (const Id row : rows)
        examples.push_back({data.features[row], in_all, 0, data.importance(row), squared_lengths[row]});
    for (std::size_t lane = 0; lane < group.size(); ++lane) {
        const LaneMask bit = LaneMask{1} << lane;
        if ((in_all & bit) == 0) mark(rows, group[lane].members, bit, &Example::member, examples);
        mark(rows, group[lane].positives, bit, &Example::positive, examples);
    }
    return examples;
}

}  // namespace

std::vector<LaneSolver> solvers_for(const TrainingSet& data, const Workers& workers) {
    const Vectorizer& vectorizer = data.schema.vectorizer;
    const bool has_unit_features =
        is_normalised(vectorizer.weighting()) &&
        std::ranges::max(vectorizer.blocks() | std::views::transform(&FeatureBlock::weight)) == 1;
    return std::vector(workers.threads, LaneSolver(vectorizer.feature_count(), has_unit_features));
}

std::vector<std::vector<Hyperplane>> solve_groups(std::span<const LaneGroup> groups, const TrainingSet& data,
                                                  const SolverOptions& options, Seed seed, std::string_view stage,
                                                  const Workers& workers, std::span<const Ids> folds) {
    Ids order = first_ids(groups.size());
    std::ranges::stable_sort(order, std::greater{}, [&](Id group) { return groups[group].front().members.size(); });

    std::vector<double> squared_lengths(data.features.size());
    for (const Id row : data.rows) squared_lengths[row] = squared_norm(data.features[row]);

    std::vector<LaneSolver> solvers = solvers_for(data, workers);
    auto largest_first = share(workers, stage, order.size(), [&](std::size_t job, unsigned worker) {
        const LaneGroup& group = groups[order[job]];
        return solvers[worker].solve(examples_for(group, data, squared_lengths), group.size(), options,
                                     seed_for(seed, job), folds);
    });
    std::vector<std::vector<Hyperplane>> planes(groups.size());
    for (std::size_t job = 0; job < order.size(); ++job) planes[order[job]] = std::move(largest_first[job]);
    return planes;
}

}  // namespace pandect
