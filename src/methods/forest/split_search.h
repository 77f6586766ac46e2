#pragma once

#include "methods/forest/forest.h"
#include "methods/forest/sorted_columns.h"

namespace pandect {

struct TreeSplit {
    Id feature = no_id;
    float threshold = 0;
    double gain = 0;  ///< The fall in impurity, times the node's documents.
};

/// Finds the best question for one node at a time. With several labels to a document, each label's impurity is added.
class SplitSearch {
public:
    /// `weights` says how many times each row of the corpus counts.
    SplitSearch(const TrainingSet& data, IdSpan weights, const DecisionTreeOptions& settings);

    void open_node(IdSpan rows);

    Id documents() const { return whole_.documents; }
    /// The node's documents of each label that it has.
    SparseVector label_counts() const;
    bool is_pure() const;

    /// Has no feature if none of these divides the node into two large enough leaves.
    TreeSplit best_split(std::span<const ColumnCell> cells);

private:
    struct Side {
        Id documents = 0;
        Id labellings = 0;
        double terms = 0;  ///< The sum of `terms_` over the labels' counts.
    };

    double purity(const Side& side) const;
    void search_feature(std::span<const ColumnCell> cells, TreeSplit& best);

    const IdLists& labels_;
    IdSpan weights_;
    const DecisionTreeOptions& settings_;
    std::vector<double> terms_;    ///< n² for Gini, and n ln n for entropy.
    std::vector<double> factors_;  ///< 1 / n for Gini, and ln n for entropy.
    Ids counts_;
    Ids counts_above_;
    Ids present_;
    Side whole_;
    std::size_t rows_ = 0;
};

}  // namespace pandect
