#pragma once

#include "methods/forest/forest.h"
#include "methods/forest/sorted_columns.h"

namespace pandect {

struct TreeRules {
    const DecisionTreeOptions& growth;
    bool bootstrap;
    Id split_features;
};

/// The first three are laid out as forest.fbs says.
struct GrownTree {
    Ids features;
    std::vector<float> values;
    SparseRows counts;
    SparseVector gains;  ///< Each split's feature and gain, in no order.
    std::vector<TreeTop> top;
};

/// CART, grown until the leaves are pure or the rules stop it.
GrownTree grow_tree(const TrainingSet& data, CellFinder& finder, const TreeRules& rules, Seed seed);

}  // namespace pandect
