#include <algorithm>
#include <cmath>

#include "base/flat.h"
#include "label_tree_generated.h"
#include "methods/linear/weight_matrix.h"
#include "methods/tree/label_tree.h"

namespace pandect {
namespace {

constexpr std::string_view part = "label tree";

struct Node {
    WeightMatrix weights;
    Ids labels;
    Id first_child;
};

using Tree = std::vector<Node>;

/// Appends the labels that the beam reaches, each scored by -Σ max(0, 1 - margin)² along its path.
void search(const Tree& tree, SparseRow features, std::size_t beam, std::vector<ScoredLabel>& reached) {
    std::vector<ScoredLabel> level{{0, 0}};
    while (!level.empty()) {
        std::vector<ScoredLabel> next;
        for (const auto [number, path_score] : level) {
            const Node& node = tree[number];
            const std::vector<float> margins = node.weights.margins(features);
            for (Id output = 0; output < margins.size(); ++output) {
                const float shortfall = std::max(0.0F, 1 - margins[output]);
                const float score = path_score - shortfall * shortfall;
                if (node.labels.empty()) {
                    next.push_back({node.first_child + output, score});
                } else {
                    reached.push_back({node.labels[output], score});
                }
            }
        }
        keep_best(next, beam);
        level = std::move(next);
    }
}

/// Calls `visit(node, output)` for each classifier between a label and the top of the tree.
template <typename Visit>
void walk_up(const Tree& tree, Id label, Visit&& visit) {
    // Children come after their parent, so one backward sweep meets the whole path.
    Id below = no_id;
    for (auto number = static_cast<Id>(tree.size()); number-- > 0;) {
        const Node& node = tree[number];
        const auto output = node.labels.empty()
                                ? below - node.first_child
                                : static_cast<Id>(std::ranges::find(node.labels, label) - node.labels.begin());
        if (output >= node.weights.outputs()) continue;
        visit(node, output);
        below = number;
    }
}

class ForestScorer final : public Scorer {
public:
    ForestScorer(std::vector<Tree> trees, std::size_t beam, const Vectorizer& vectorizer)
        : trees_(std::move(trees)), beam_(beam), vectorizer_(vectorizer) {}

    std::vector<ScoredLabel> score(const Document& document) const override {
        std::vector<ScoredLabel> reached;
        for (const Tree& tree : trees_) search(tree, document.features, beam_, reached);

        // Below this a float's exp() is zero, and the logarithm of the sum would be infinite.
        constexpr double lowest_path_score = -80;
        thread_local SparseSum sums;
        for (const auto [label, path_score] : reached) {
            sums.add(label, static_cast<float>(std::exp(std::max<double>(path_score, lowest_path_score))));
        }
        std::vector<ScoredLabel> labels;
        for (const auto [label, sum] : sums.take()) {
            // The margin that would give one classifier the mean of the trees' scores. It keeps their order.
            const double loss = -std::log(sum / static_cast<double>(trees_.size()));
            labels.push_back({label, static_cast<float>(1 - std::sqrt(std::max(loss, 0.0)))});
        }
        return labels;
    }

    /// Each classifier on a label's paths counts by its shortfall, as the slope of the path's score does.
    std::vector<TermWeights> explain(const Document& document, IdSpan labels) const override {
        constexpr float least_shortfall = 0.1F;  // A classifier that is sure still has its reasons.
        std::vector<TermWeights> terms(labels.size());
        for (std::size_t at = 0; at < labels.size(); ++at) {
            float squares = 0;
            for (const Tree& tree : trees_) {
                walk_up(tree, labels[at], [&](const Node& node, Id output) {
                    const float shortfall =
                        std::max(least_shortfall, 1 - node.weights.margins(document.features)[output]);
                    squares += shortfall * shortfall;
                    for (const auto [feature, weight] : node.weights.contributions(document.features, output)) {
                        terms[at].push_back({vectorizer_.term(feature), weight * shortfall});
                    }
                });
            }
            for (TermWeight& term : terms[at]) term.weight /= std::sqrt(squares * static_cast<float>(trees_.size()));
        }
        return terms;
    }

private:
    std::vector<Tree> trees_;
    std::size_t beam_;
    const Vectorizer& vectorizer_;
};

Tree load_tree(const stored::Tree& packed, const Schema& schema, std::size_t& bytes_left) {
    Tree tree;
    std::size_t next_child = 1;
    for (const stored::Node* node : *packed.nodes()) {
        // Offsets can all point at one large node, so a small file could ask for any amount of memory.
        const stored::Weights& weights = *node->weights();
        const std::size_t size = std::size_t{weights.values()->size()} + weights.biases()->size();
        require_intact(tree.size() < next_child && size <= bytes_left, part);
        bytes_left -= size;

        tree.push_back({WeightMatrix(weights, schema.vectorizer.feature_count()), copy_of(node->labels()),
                        static_cast<Id>(next_child)});
        const Node& added = tree.back();
        if (added.labels.empty()) next_child += added.weights.outputs();
        require_intact(added.labels.empty() || added.labels.size() == added.weights.outputs(), part);
        require_intact(std::ranges::all_of(added.labels, [&](Id label) { return label < schema.labels.size(); }), part);
    }
    require_intact(next_child == tree.size(), part);
    return tree;
}

}  // namespace

std::unique_ptr<Scorer> load_label_trees(ByteView bytes, const Schema& schema) {
    const auto& forest = verified_root<stored::Forest>(bytes, part);
    require_intact(!forest.trees()->empty() && forest.beam() > 0, part);
    std::vector<Tree> trees;
    std::size_t bytes_left = bytes.size();
    for (const stored::Tree* tree : *forest.trees()) trees.push_back(load_tree(*tree, schema, bytes_left));
    return std::make_unique<ForestScorer>(std::move(trees), forest.beam(), schema.vectorizer);
}

}  // namespace pandect
