#include "methods/tree/topology.h"

#include "solver/kmeans.h"

namespace pandect {

std::vector<TreeNode> cluster_labels(const SparseRows& label_vectors, const Branching& branching, Seed seed) {
    const KMeansOptions options{.clusters = branching.children, .balanced = branching.balanced};
    std::vector<TreeNode> nodes{{.labels = first_ids(label_vectors.size())}};
    std::vector<std::uint32_t> depths{1};
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        const std::uint32_t depth = depths[node];
        if (nodes[node].labels.size() <= branching.max_leaf_labels || depth >= branching.max_depth) continue;
        for (Ids& cluster : spherical_kmeans(label_vectors, nodes[node].labels, options, seed_for(seed, node))) {
            nodes[node].children.push_back(static_cast<Id>(nodes.size()));
            nodes.push_back({.labels = std::move(cluster)});
            depths.push_back(depth + 1);
        }
    }
    return nodes;
}

}  // namespace pandect
