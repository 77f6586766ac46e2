#pragma once

#include <cstdint>
#include <vector>

#include "base/random.h"
#include "base/sparse.h"

namespace pandect {

/// How labels are divided down a tree.
struct Branching {
    std::uint32_t children = 2;
    bool balanced = true;  ///< Parabel evens out child sizes; Bonsai lets them differ.
    std::uint32_t max_leaf_labels = 100;
    std::uint32_t max_depth = 32;  ///< Levels of classifiers. A node on the last one is a leaf, whatever its size.
};

struct TreeNode {
    Ids labels;    ///< All that lie beneath the node.
    Ids children;  ///< Consecutive node numbers; none for a leaf.
};

/// Groups labels with similar vectors. Nodes come breadth first. The result depends only on the arguments.
std::vector<TreeNode> cluster_labels(const SparseRows& label_vectors, const Branching& branching, Seed seed);

}  // namespace pandect
