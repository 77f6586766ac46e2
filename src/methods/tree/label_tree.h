#pragma once

#include "methods/solver_choices.h"
#include "methods/tree/label_vectors.h"

namespace pandect {

struct LabelTreeOptions : HingeOptions {
    using HingeOptions::HingeOptions;

    std::uint32_t trees = whole("trees", {1, most_trees}, 3, "Trees to average");
    std::uint32_t children = whole("children", {2}, 2, "Of each node");
    std::uint32_t leaf_labels = whole("leaf-labels", {1}, 100, "Split nodes with more labels");
    std::uint32_t depth = whole("depth", {1}, 32, "The most levels of a tree");
    std::uint32_t beam = whole("beam", {1}, 10, "Nodes kept on each level");
    Representation representation =
        choice<Representation>("representation", {"i", "o", "io"},
                               "Cluster labels by their documents (i), the labels beside them (o) or both");
};

struct ParabelOptions : LabelTreeOptions {
    explicit ParabelOptions(const Settings& given) : LabelTreeOptions(given, {{"passes", "14"}}) {}
};

struct BonsaiOptions : LabelTreeOptions {
    explicit BonsaiOptions(const Settings& given)
        : LabelTreeOptions(given, {{"passes", "10"}, {"children", "100"}, {"depth", "3"}}) {}
};

/// Parabel (Prabhu et al., 2018) and Bonsai (Khandagale et al., 2020) are two settings of one label tree.
Fitted train_parabel(const TrainingSet& data, const Settings& settings, const Workers& workers);
Fitted train_bonsai(const TrainingSet& data, const Settings& settings, const Workers& workers);

std::unique_ptr<Scorer> load_label_trees(ByteView bytes, const Schema& schema);

}  // namespace pandect
