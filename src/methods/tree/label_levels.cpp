#include "methods/tree/label_levels.h"

#include <utility>

#include "base/error.h"
#include "methods/tree/label_vectors.h"
#include "methods/tree/topology.h"

namespace pandect {
namespace {

/// Every document is scored against all of the top level.
constexpr std::size_t widest_top = 1024;

/// The largest nodes that have at most `most_labels`. Between them they hold every label once.
void cut_tree(std::span<const TreeNode> nodes, Id node, std::size_t most_labels, Ids& cut) {
    if (nodes[node].labels.size() <= most_labels || nodes[node].children.empty()) {
        cut.push_back(node);
        return;
    }
    for (const Id child : nodes[node].children) cut_tree(nodes, child, most_labels, cut);
}

}  // namespace

std::vector<Ids> label_levels(const TrainingSet& data, const LevelPlan& plan, Seed seed, const Workers& workers) {
    const Id labels = data.schema.labels.trained_count();
    const auto is_enough = [&](std::size_t levels, std::size_t top) {
        return plan.levels == 0 ? top <= widest_top : levels == plan.levels;
    };
    if (is_enough(1, labels)) return {};

    // As in the paper, a balanced binary tree is built, and most of its layers are left out.
    const SparseRows vectors =
        label_vectors(data, invert(data.labels, data.rows, labels), Representation::inputs, workers);
    const std::vector<TreeNode> nodes = cluster_labels(vectors, {.max_leaf_labels = plan.children}, seed);

    std::vector<Ids> parents;
    Ids member_of_node = first_ids(labels);
    for (std::size_t most_labels = plan.children; !is_enough(parents.size() + 1, member_of_node.size());
         most_labels *= plan.children) {
        Ids cut;
        cut_tree(nodes, 0, most_labels, cut);
        if (cut.size() == 1 && plan.levels == 0) break;
        if (cut.size() == 1) {
            throw Error("the labels do not fill " + std::to_string(plan.levels) + " levels; lower " +
                        option_name("levels") + " or " + option_name("children"));
        }
        Ids group_of(labels);
        Ids members;
        for (const Id node : cut) {
            for (const Id label : nodes[node].labels) group_of[label] = static_cast<Id>(members.size());
            members.push_back(nodes[node].labels[0]);
        }
        for (Id& member : member_of_node) member = group_of[member];
        parents.insert(parents.begin(), std::exchange(member_of_node, std::move(members)));
    }
    return parents;
}

}  // namespace pandect
