#pragma once

#include <optional>

#include "methods/few/few_pile.h"
#include "methods/few/mix.h"
#include "solver/growing_ridge.h"

namespace pandect {

/// A text of a pile, and its right labels, which rise. With none, it belongs under no label.
struct Verdict {
    Id row;
    Ids labels;
};

/// Learns from labels' names, a pile of texts, and verdicts on some of them. docs/methods.md describes how.
class FewLearner {
public:
    /// `copies` are those among the pile's texts.
    FewLearner(FewPile pile, CopyGroups copies);

    /// Replaces the earlier verdicts, and scores the whole pile again. Those that stay cost little.
    void learn(std::span<const Verdict> verdicts, bool several);

    /// For an example, they are what they would be without its verdict.
    Margins margins(Id row) const;

    /// The verdicts whose margins are a fair test, since no copy of the text was learned from.
    std::vector<Verdict> trials() const;

    const FewPile& pile() const { return pile_; }

    /// `vectors` may be empty, for `load_few` to be given them.
    flatbuffers::Offset<stored::Few> pack(flatbuffers::FlatBufferBuilder& builder, const Bytes& vectors,
                                          bool takes_any_text) const;

private:
    void take_examples(std::span<const Verdict> verdicts);
    void add_to_ridge(Id point);
    void count_examples();
    Directions solve_ridge();
    void level_ridge();
    Directions gather_pile(const mix::Weights& weights);
    mix::Clues clues_of(Id row) const;
    std::span<float> row_of(std::vector<float>& table, Id row) const;
    float meaning_share() const;
    double trust_in_pile() const;

    FewPile pile_;
    CopyGroups copies_;
    GrowingRidge ridge_;
    Ids in_ridge_;                 ///< Points: the names, and then the examples.
    std::vector<Ids> targets_;     ///< The right outputs of each of those.
    std::vector<Id> examples_in_;  ///< For each group of copies, by its first row.
    Ids unlabelled_;               ///< Rows, one for each group of copies that has no example.
    Id outputs_ = 0;
    mix::Situation situation_;

    // By output.
    Ids examples_of_;
    std::vector<float> shares_by_names_;  ///< Of the pile, before any verdict.
    std::vector<float> ridge_biases_;
    std::vector<float> log_shares_;

    // By row, and then by output.
    std::vector<float> by_ridge_;
    std::vector<float> by_pile_words_;
    std::vector<float> by_pile_meaning_;

    mix::Weights weights_;
    OddsWeights odds_ = odds_of_shares;
    std::vector<float> offsets_;
    std::optional<Directions> sum_;  ///< The ridge and the pile's parts, each by its weight.
};

}  // namespace pandect
