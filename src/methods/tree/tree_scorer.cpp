#include <algorithm>
#include <cmath>

#include "base/flat.h"
#include "label_tree_generated.h"
#include "methods/tree/beam_search.h"
#include "methods/tree/label_tree.h"

namespace pandect {
namespace {

constexpr std::string_view part = "label tree";

/// Calls `visit(matrix, output)` for each classifier between a label and the top of the tree.
template <typename Visit>
void walk_up(const ScoringTree& tree, const WeightMatrices& weights, Id label, Visit&& visit) {
    Id below = tree.leaf_of[label];
    if (below == no_id) return;
    const ScoringNode& leaf = tree.nodes[below];
    visit(leaf.matrix, static_cast<Id>(std::ranges::find(leaf.labels, label) - leaf.labels.begin()));
    // Children come after their parent, so one backward sweep meets the whole path.
    for (Id number = below; number-- > 0;) {
        const ScoringNode& node = tree.nodes[number];
        if (!node.labels.empty() || below - node.first_child >= weights.outputs(node.matrix)) continue;
        visit(node.matrix, below - node.first_child);
        below = number;
    }
}

class ForestScorer final : public SerialScorer {
public:
    ForestScorer(std::vector<ScoringTree> trees, WeightMatrices weights, std::size_t beam, const Vectorizer& vectorizer)
        : trees_(std::move(trees)), weights_(std::move(weights)), beam_(beam), vectorizer_(vectorizer) {}

    Margins score_one(const Document& document, const Wanted& wanted) const override {
        return search_forest(trees_, {weights_, document.features}, beam_, wanted);
    }

    /// Each classifier on a label's paths counts by its shortfall, as the slope of the path's score does.
    std::vector<TermWeights> explain(const Document& document, IdSpan labels) const override {
        constexpr float least_shortfall = 0.1F;  // A classifier that is sure still has its reasons.
        const WeightMatrices::Reading reading(weights_, document.features);
        std::vector<TermWeights> terms(labels.size());
        for (std::size_t at = 0; at < labels.size(); ++at) {
            float squares = 0;
            for (const ScoringTree& tree : trees_) {
                walk_up(tree, weights_, labels[at], [&](Id matrix, Id output) {
                    const float shortfall = std::max(least_shortfall, 1 - reading.margins(matrix)[output]);
                    squares += shortfall * shortfall;
                    for (const auto [feature, weight] : weights_.contributions(document.features, matrix, output)) {
                        terms[at].push_back({vectorizer_.term(feature), weight * shortfall});
                    }
                });
            }
            for (TermWeight& term : terms[at]) term.weight /= std::sqrt(squares * static_cast<float>(trees_.size()));
        }
        return terms;
    }

private:
    std::vector<ScoringTree> trees_;
    WeightMatrices weights_;
    std::size_t beam_;
    const Vectorizer& vectorizer_;
};

/// Adds its nodes' weights to `matrices`.
ScoringTree load_tree(const stored::Tree& packed, Id label_count, std::vector<const stored::Weights*>& matrices,
                      std::size_t& bytes_left) {
    ScoringTree tree{.leaf_of = Ids(label_count, no_id)};
    std::vector<ScoringNode>& nodes = tree.nodes;
    Ids depths{0};
    for (const stored::Node* node : *packed.nodes()) {
        // Offsets can all point at one large node, so a small file could ask for any amount of memory.
        const stored::Weights& weights = *node->weights();
        const Id outputs = weights.biases()->size();
        const std::size_t size = std::size_t{weights.values()->size()} + outputs;
        require_intact(nodes.size() < depths.size() && size <= bytes_left, part);
        bytes_left -= size;

        nodes.push_back({static_cast<Id>(matrices.size()), copy_of(node->labels()), static_cast<Id>(depths.size()),
                         depths[nodes.size()]});
        matrices.push_back(&weights);
        const ScoringNode& added = nodes.back();
        if (added.labels.empty()) depths.resize(depths.size() + outputs, added.depth + 1);
        require_intact(added.labels.empty() || added.labels.size() == outputs, part);
        for (const Id label : added.labels) {
            require_intact(label < label_count && tree.leaf_of[label] == no_id, part);
            tree.leaf_of[label] = static_cast<Id>(nodes.size() - 1);
        }
    }
    require_intact(depths.size() == nodes.size(), part);
    return tree;
}

}  // namespace

std::unique_ptr<Scorer> load_label_trees(ByteView bytes, const Schema& schema) {
    const auto& forest = verified_root<stored::Forest>(bytes, part);
    require_intact(!forest.trees()->empty() && forest.trees()->size() <= most_trees && forest.beam() > 0, part);
    std::vector<ScoringTree> trees;
    std::vector<const stored::Weights*> matrices;
    std::size_t bytes_left = bytes.size();
    for (const stored::Tree* tree : *forest.trees())
        trees.push_back(load_tree(*tree, schema.labels.size(), matrices, bytes_left));
    return std::make_unique<ForestScorer>(std::move(trees), WeightMatrices(matrices, schema.vectorizer.feature_count()),
                                          forest.beam(), schema.vectorizer);
}

}  // namespace pandect
