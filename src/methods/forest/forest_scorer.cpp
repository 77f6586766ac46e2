#include "base/flat.h"
#include "forest_generated.h"
#include "methods/forest/forest.h"
#include "methods/stored_rows.h"

namespace pandect {
namespace {

constexpr std::string_view part = "decision trees";

class Tree {
public:
    Tree(const stored::DecisionTree& packed, Id feature_count, Id labels)
        : features_(copy_of(packed.features())),
          values_(copy_of(packed.values())),
          counts_(unpack_rows(*packed.counts(), labels)),
          ends_(features_.size()) {
        const auto size = static_cast<Id>(features_.size());
        require_intact(size > 0 && values_.size() == size && counts_.size() == size, part);
        for (Id node = size; node-- > 0;) {
            if (is_leaf(node)) {
                require_intact(values_[node] >= 1 && is_moderate(values_[node]), part);
                ends_[node] = node + 1;
            } else {
                require_intact(features_[node] < feature_count && node + 1 < size && above(node) < size, part);
                ends_[node] = ends_[above(node)];
            }
        }
        require_intact(ends_[0] == size, part);
    }

    void add_shares(std::span<const float> text, std::span<double> shares) const {
        Id node = 0;
        while (!is_leaf(node)) node = next(node, text);
        for (const auto [label, count] : counts_[node]) shares[label] += double{count} / values_[node];
    }

    /// Credits each question on the text's path with the change that it made to the label's share.
    void add_contributions(std::span<const float> text, Id label, std::span<double> by_feature) const {
        std::vector<std::pair<double, double>> totals(features_.size() + 1);
        for (Id node = 0; node < features_.size(); ++node) {
            auto& [with_label, all] = totals[node + 1] = totals[node];
            if (is_leaf(node)) all += values_[node];
            for (const Entry count : counts_[node]) with_label += count.index == label ? count.value : 0;
        }
        const auto share_at = [&](Id node) {
            return (totals[ends_[node]].first - totals[node].first) /
                   (totals[ends_[node]].second - totals[node].second);
        };
        for (Id node = 0; !is_leaf(node); node = next(node, text)) {
            by_feature[features_[node]] += share_at(next(node, text)) - share_at(node);
        }
    }

private:
    bool is_leaf(Id node) const { return features_[node] == no_id; }
    Id above(Id node) const { return ends_[node + 1]; }
    Id next(Id node, std::span<const float> text) const {
        return text[features_[node]] > values_[node] ? above(node) : node + 1;
    }

    Ids features_;
    std::vector<float> values_;
    SparseRows counts_;
    Ids ends_;  ///< The first node that is not beneath each.
};

class ForestScorer final : public SerialScorer {
public:
    ForestScorer(std::vector<Tree> trees, const Schema& schema) : trees_(std::move(trees)), schema_(schema) {}

    Margins score_one(const Document& document, const Wanted& /*wanted*/) const override {
        const std::vector<float> text = by_feature(document.features);
        std::vector<double> shares(schema_.labels.trained_count());
        for (const Tree& tree : trees_) tree.add_shares(text, shares);
        std::vector<float> margins(shares.size());
        std::ranges::transform(shares, margins.begin(), [&](double sum) { return margin_of_share(sum / size()); });
        return in_label_order(margins);
    }

    /// A word that the text lacks can decide much, but there is no place to point at.
    std::vector<TermWeights> explain(const Document& document, IdSpan labels) const override {
        const std::vector<float> text = by_feature(document.features);
        std::vector<TermWeights> terms;
        for (const Id label : labels) {
            std::vector<double> changes(text.size());
            for (const Tree& tree : trees_) tree.add_contributions(text, label, changes);
            SparseVector parts;
            for (const Entry entry : document.features) {
                if (changes[entry.index] != 0)
                    parts.push_back({entry.index, bounded_margin(2 * changes[entry.index] / size())});
            }
            terms.push_back(as_terms(parts, schema_.vectorizer));
        }
        return terms;
    }

private:
    double size() const { return static_cast<double>(trees_.size()); }

    std::vector<float> by_feature(SparseRow features) const {
        std::vector<float> values(schema_.vectorizer.feature_count());
        for (const auto [feature, value] : features) values[feature] = value;
        return values;
    }

    std::vector<Tree> trees_;
    const Schema& schema_;
};

}  // namespace

std::unique_ptr<Scorer> load_forest(ByteView bytes, const Schema& schema) {
    std::vector<Tree> trees;
    std::size_t items = 0;
    for (const stored::DecisionTree* tree : *verified_root<stored::DecisionForest>(bytes, part).trees()) {
        // Offsets can all point at one large tree, so a small file could ask for any amount of memory.
        items += tree->features()->size() + tree->counts()->values()->size();
        require_intact(items <= bytes.size(), part);
        trees.emplace_back(*tree, schema.vectorizer.feature_count(), schema.labels.trained_count());
    }
    require_intact(!trees.empty(), part);
    return std::make_unique<ForestScorer>(std::move(trees), schema);
}

}  // namespace pandect
