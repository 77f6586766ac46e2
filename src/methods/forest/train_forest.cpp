#include <cmath>

#include "base/flat.h"
#include "base/strings.h"
#include "forest_generated.h"
#include "methods/forest/forest.h"
#include "methods/forest/grow_tree.h"
#include "methods/stored_rows.h"

namespace pandect {
namespace {

/// Past this, a tree peels off one label at a time, and takes hours to be wrong.
constexpr Id most_labels = 1000;

Id features_for_a_split(const std::string& rule, Id features) {
    if (rule == "all") return features;
    if (rule == "sqrt") return std::max<Id>(static_cast<Id>(std::sqrt(features)), 1);
    if (rule == "log2") return std::max<Id>(static_cast<Id>(std::log2(features)), 1);
    return std::max<Id>(static_cast<Id>(*parse_decimal(rule) * features), 1);
}

/// Each feature's share of a tree's gains, averaged over the trees.
SparseVector importances(std::span<const GrownTree> trees) {
    constexpr std::size_t shown = 30;
    SparseSum shares;
    for (const GrownTree& tree : trees) {
        float total = 0;
        for (const Entry gain : tree.gains) total += gain.value;
        for (const auto [feature, gain] : tree.gains) {
            if (gain > 0) shares.add(feature, gain / total / static_cast<float>(trees.size()));
        }
    }
    return strongest(shares.take(), 1, shown);
}

Fitted grow_trees(const DecisionTreeOptions& options, std::uint32_t count, bool bootstrap, const TrainingSet& data,
                  const Workers& workers) {
    const SortedColumns columns(data);
    const TreeRules rules{options, bootstrap, features_for_a_split(options.split_features, columns.feature_count())};
    std::vector<CellFinder> finders(std::min(workers.threads, count), CellFinder(columns));
    std::vector<GrownTree> trees(count);
    workers.for_each("Growing trees", count, [&](std::size_t tree, unsigned worker) {
        trees[tree] = grow_tree(data, finders[worker], rules, seed_for(options.seed, tree));
    });

    flatbuffers::FlatBufferBuilder builder;
    std::vector<flatbuffers::Offset<stored::DecisionTree>> packed;
    packed.reserve(trees.size());
    for (const GrownTree& tree : trees) {
        packed.push_back(
            stored::CreateDecisionTreeDirect(builder, &tree.features, &tree.values, pack_rows(builder, tree.counts)));
    }
    return {.scorer = finish_buffer(builder, stored::CreateDecisionForestDirect(builder, &packed)),
            .inspect =
                already_known(count == 1 ? Insight{.tree = trees[0].top} : Insight{.importances = importances(trees)})};
}

}  // namespace

void check_decision_trees(const CorpusShape& corpus, const Settings& /*settings*/) {
    corpus.require_labels_at_most(most_labels, "a decision tree");
}

Fitted train_decision_tree(const TrainingSet& data, const Settings& settings, const Workers& workers) {
    return grow_trees(DecisionTreeOptions(settings), 1, false, data, workers);
}

Fitted train_random_forest(const TrainingSet& data, const Settings& settings, const Workers& workers) {
    const RandomForestOptions options(settings);
    return grow_trees(options, options.trees, options.bootstrap, data, workers);
}

}  // namespace pandect
