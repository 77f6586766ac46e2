#include "methods/linear/svm.h"

#include <algorithm>

#include "methods/duels.h"
#include "methods/linear/pack_weights.h"
#include "methods/linear/siblings.h"

namespace pandect {
namespace {

/// Six passes come close to the optimum on a large corpus. A small one can afford to converge.
std::uint32_t default_passes(const TrainingSet& data) {
    constexpr double affordable_visits = 1.5e7;
    constexpr double large = 1e8;
    const double visits_a_pass = static_cast<double>(data.rows.size()) * data.schema.labels.trained_count();
    return static_cast<std::uint32_t>(
        std::clamp(affordable_visits / visits_a_pass, visits_a_pass < large ? 8.0 : 6.0, 200.0));
}

SolverOptions solver_options(const SvmOptions& asked, const TrainingSet& data) {
    return {asked.loss, asked.cost, asked.tolerance, asked.passes.value_or(default_passes(data)),
            asked.prune.value_or(scaled_cut(default_cut(data.schema.labels.trained_count()), data))};
}

/// The documents of any label in `duels`, each in the lanes of its label's duels.
std::vector<Example> examples_for(std::span<const Duel> duels, const TrainingSet& data, const IdLists& rows_of) {
    std::vector<Example> examples;
    for (Id label = 0; label < rows_of.size(); ++label) {
        Example example;
        for (std::size_t lane = 0; lane < duels.size(); ++lane) {
            if (duels[lane].first == label) example.positive |= 1U << lane;
            if (duels[lane].first == label || duels[lane].second == label) example.member |= 1U << lane;
        }
        if (example.member == 0) continue;
        for (const Id row : rows_of[label]) {
            examples.push_back({data.features[row], example.member, example.positive, data.importance(row)});
        }
    }
    return examples;
}

std::vector<Hyperplane> train_one_vs_one(const TrainingSet& data, const SolverOptions& options, Seed seed,
                                         const Workers& workers) {
    const Id labels = data.schema.labels.trained_count();
    const IdLists rows_of = invert(data.labels, data.rows, labels);
    const std::vector<Duel> duels = all_duels(labels);
    std::vector<Hyperplane> planes(duels.size());
    std::vector<LaneSolver> solvers = solvers_for(data, workers);
    const std::size_t groups = (duels.size() + lane_count - 1) / lane_count;
    workers.for_each("Training pairs", groups, [&](std::size_t group, unsigned worker) {
        const std::size_t first = group * lane_count;
        const auto own = std::span(duels).subspan(first, std::min(lane_count, duels.size() - first));
        std::ranges::move(
            solvers[worker].solve(examples_for(own, data, rows_of), own.size(), options, seed_for(seed, group)),
            &planes[first]);
    });
    return planes;
}

/// The classifiers that learned from all rows, and then those of each fold.
std::vector<std::vector<Hyperplane>> solve_labels(const TrainingSet& data, const SolverOptions& options, Seed seed,
                                                  const Workers& workers, std::span<const Ids> folds) {
    const Id count = data.schema.labels.trained_count();
    const IdLists rows_of = invert(data.labels, data.rows, count);
    std::vector<LaneGroup> groups((count + lane_count - 1) / lane_count);
    for (Id label = 0; label < count; ++label) groups[label / lane_count].push_back({data.rows, rows_of[label]});
    std::vector<std::vector<Hyperplane>> sets(1 + folds.size());
    for (auto& planes : solve_groups(groups, data, options, seed, "Training labels", workers, folds)) {
        for (std::size_t at = 0; at < planes.size(); ++at)
            sets[at * sets.size() / planes.size()].push_back(std::move(planes[at]));
    }
    return sets;
}

/// The places among `rows` of those that a fold does not learn from.
Ids places_left_out(IdSpan rows, const Fold& fold) {
    Ids places = first_ids(rows.size());
    std::erase_if(places, [&](Id place) { return std::ranges::binary_search(fold.rest, rows[place]); });
    return places;
}

}  // namespace

std::vector<Hyperplane> train_one_vs_rest(const TrainingSet& data, const SolverOptions& options, Seed seed,
                                          const Workers& workers) {
    if (data.trainer) return data.trainer(data, options, seed);
    return std::move(solve_labels(data, options, seed, workers, {}).front());
}

void check_svm(const CorpusShape& corpus, const Settings& settings) {
    if (!SvmOptions(settings).one_vs_one) return;
    corpus.require_single_label("one-vs-one");
    corpus.require_labels_at_most(most_paired_labels, "one-vs-one");
}

Fitted train_svm(const TrainingSet& data, const Settings& settings, const Workers& workers) {
    const Id labels = data.schema.labels.trained_count();
    const SvmOptions asked(settings);
    const SolverOptions options = solver_options(asked, data);
    if (asked.one_vs_one && labels > 1) {
        return pack_planes(train_one_vs_one(data, options, asked.seed, workers), options.prune, labels);
    }
    return pack_planes(train_one_vs_rest(data, options, asked.seed, workers), options.prune);
}

FittedWithFolds train_svm_and_folds(const TrainingSet& data, std::span<const Fold> folds, const Settings& settings,
                                    const Workers& workers) {
    const SvmOptions asked(settings);
    const SolverOptions options = solver_options(asked, data);
    std::vector<Ids> left_out;
    left_out.reserve(folds.size());
    for (const Fold& fold : folds) left_out.push_back(places_left_out(data.rows, fold));
    auto sets = solve_labels(data, options, asked.seed, workers, left_out);
    FittedWithFolds fitted{.folds = std::vector<Bytes>(folds.size())};
    workers.for_each({}, sets.size(), [&](std::size_t set, unsigned) {
        Fitted packed = pack_planes(std::move(sets[set]), options.prune);
        if (set == 0) {
            fitted.whole = std::move(packed);
        } else {
            fitted.folds[set - 1] = std::move(packed.scorer);
        }
    });
    return fitted;
}

}  // namespace pandect
