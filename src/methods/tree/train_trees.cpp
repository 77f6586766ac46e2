#include <algorithm>
#include <deque>

#include "base/flat.h"
#include "label_tree_generated.h"
#include "methods/linear/pack_weights.h"
#include "methods/linear/siblings.h"
#include "methods/tree/label_tree.h"
#include "methods/tree/label_vectors.h"
#include "methods/tree/topology.h"

namespace pandect {
namespace {

constexpr float tree_cut = 0.1F;

/// One tree's classifiers while they are being trained.
class TreeTrainer {
public:
    TreeTrainer(const std::vector<TreeNode>& nodes, const IdLists& rows_of_label)
        : nodes_(nodes), rows_of_label_(rows_of_label), rows_of_node_(nodes.size()), planes_(nodes.size()) {
        for (std::size_t node = nodes.size(); node-- > 0;) {
            Ids& rows = rows_of_node_[node];
            planes_[node].resize(outputs(node));
            for (std::size_t output = 0; output < outputs(node); ++output) {
                const IdSpan below = positives(node, output);
                rows.insert(rows.end(), below.begin(), below.end());
            }
            sort_unique(rows);
        }
    }

    /// A wide node fills several groups. A narrow one is topped up with whole descendants, whose documents are among
    /// its own, so that four levels of a binary tree cost one run of the solver.
    std::vector<LaneGroup> lane_groups() {
        std::vector<LaneGroup> groups;
        std::vector<bool> placed(nodes_.size());
        for (Id top = 0; top < nodes_.size(); ++top) {
            if (placed[top]) continue;
            groups.emplace_back();
            for (std::deque<Id> waiting{top}; !waiting.empty(); waiting.pop_front()) {
                const Id node = waiting.front();
                if (node != top && groups.back().size() + outputs(node) > lane_count) continue;
                for (std::size_t output = 0; output < outputs(node); ++output) {
                    if (groups.back().size() == lane_count) groups.emplace_back();
                    groups.back().push_back({rows_of_node_[node], positives(node, output)});
                    awaited_.push_back(&planes_[node][output]);
                }
                placed[node] = true;
                waiting.insert(waiting.end(), nodes_[node].children.begin(), nodes_[node].children.end());
            }
        }
        return groups;
    }

    /// The solutions of `lane_groups`.
    void take(std::vector<std::vector<Hyperplane>> groups) {
        for (auto awaited = awaited_.begin(); std::vector<Hyperplane>& planes : groups) {
            for (Hyperplane& plane : planes) **awaited++ = std::move(plane);
        }
    }

    flatbuffers::Offset<stored::Tree> pack(flatbuffers::FlatBufferBuilder& builder, float prune) const {
        std::vector<flatbuffers::Offset<stored::Node>> packed;
        for (std::size_t node = 0; node < nodes_.size(); ++node) {
            const auto weights = pack_weights(builder, planes_[node], prune);
            packed.push_back(
                stored::CreateNodeDirect(builder, weights, is_leaf(node) ? &nodes_[node].labels : nullptr));
        }
        return stored::CreateTreeDirect(builder, &packed);
    }

private:
    bool is_leaf(std::size_t node) const { return nodes_[node].children.empty(); }
    std::size_t outputs(std::size_t node) const {
        return is_leaf(node) ? nodes_[node].labels.size() : nodes_[node].children.size();
    }
    IdSpan positives(std::size_t node, std::size_t output) const {
        return is_leaf(node) ? rows_of_label_[nodes_[node].labels[output]]
                             : IdSpan(rows_of_node_[nodes_[node].children[output]]);
    }

    const std::vector<TreeNode>& nodes_;
    const IdLists& rows_of_label_;
    std::vector<Ids> rows_of_node_;
    std::vector<std::vector<Hyperplane>> planes_;
    std::vector<Hyperplane*> awaited_;
};

/// The trainers point into the rest, so it stays where it is made.
struct GrowingForest {
    IdLists rows_of_label;
    std::vector<std::vector<TreeNode>> shapes;
    std::vector<TreeTrainer> trainers;
};

Fitted train_label_trees(const LabelTreeOptions& asked, bool balanced, const TrainingSet& data,
                         const Workers& workers) {
    const Branching branching{asked.children, balanced, asked.leaf_labels, asked.depth};
    const SolverOptions options{.loss = asked.loss,
                                .cost = asked.cost,
                                .tolerance = asked.tolerance,
                                .max_passes = *asked.passes,
                                .prune = asked.prune.value_or(scaled_cut(tree_cut, data)),
                                .favour_movers = true};
    const auto forest = std::make_shared<GrowingForest>();
    forest->rows_of_label = invert(data.labels, data.rows, data.schema.labels.trained_count());
    forest->shapes.resize(asked.trees);
    {
        const SparseRows vectors = label_vectors(data, forest->rows_of_label, asked.representation, workers);
        workers.for_each("Clustering labels", asked.trees, [&](std::size_t tree, unsigned) {
            forest->shapes[tree] = cluster_labels(vectors, branching, seed_for(asked.seed, tree));
        });
    }
    for (std::uint32_t tree = 0; tree < asked.trees; ++tree) {
        TreeTrainer& trainer = forest->trainers.emplace_back(forest->shapes[tree], forest->rows_of_label);
        const std::string stage = "Training tree " + std::to_string(tree + 1) + " of " + std::to_string(asked.trees);
        trainer.take(solve_groups(trainer.lane_groups(), data, options, seed_for(asked.seed, asked.trees + tree), stage,
                                  workers));
    }
    const auto pack = [forest, beam = asked.beam](float cut) {
        flatbuffers::FlatBufferBuilder builder;
        std::vector<flatbuffers::Offset<stored::Tree>> trees;
        trees.reserve(forest->trainers.size());
        for (const TreeTrainer& trainer : forest->trainers) trees.push_back(trainer.pack(builder, cut));
        return finish_buffer(builder, stored::CreateForestDirect(builder, &trees, beam));
    };
    return Fitted::of({options.prune, pack});
}

}  // namespace

Fitted train_parabel(const TrainingSet& data, const Settings& settings, const Workers& workers) {
    return train_label_trees(ParabelOptions(settings), true, data, workers);
}

Fitted train_bonsai(const TrainingSet& data, const Settings& settings, const Workers& workers) {
    return train_label_trees(BonsaiOptions(settings), false, data, workers);
}

}  // namespace pandect
