#pragma once

#include "methods/method.h"

/// Decision trees that ask whether a feature exceeds a threshold. A single tree is a forest of one.
namespace pandect {

enum class Criterion : std::uint8_t { gini, entropy };

struct DecisionTreeOptions : MethodOptions {
    using MethodOptions::MethodOptions;

    Criterion criterion = choice<Criterion>("criterion", {"gini", "entropy"}, "What a split lowers");
    std::optional<std::uint32_t> depth = open_whole("depth", {1}, "The most levels of a tree");
    std::uint32_t min_leaf = whole("min-leaf", {1}, 1, "The fewest documents in a leaf");
    std::uint32_t min_split = whole("min-split", {2}, 2, "The fewest in a node that is split");
    std::string split_features =
        number_or_word("split-features", {1e-9, 1}, {"all", "sqrt", "log2"}, "The share of features drawn for a split");
};

struct RandomForestOptions : DecisionTreeOptions {
    explicit RandomForestOptions(const Settings& given) : DecisionTreeOptions(given, {{"split-features", "sqrt"}}) {}

    std::uint32_t trees = whole("trees", {1, most_trees}, 100, "Trees to average");
    bool bootstrap = choice<bool>("bootstrap", {"off", "on"}, "Each tree draws its own documents");
};

void check_decision_trees(const CorpusShape& corpus, const Settings& settings);
Fitted train_decision_tree(const TrainingSet& data, const Settings& settings, const Workers& workers);
Fitted train_random_forest(const TrainingSet& data, const Settings& settings, const Workers& workers);
std::unique_ptr<Scorer> load_forest(ByteView bytes, const Schema& schema);

}  // namespace pandect
