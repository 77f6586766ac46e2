#pragma once

#include <Eigen/Core>
#include <vector>

#include "methods/few/few_scorer.h"

/// How the clues to a label add up to its score. No clue identifies a label, so a few examples can adjust the mix.
namespace pandect::mix {

enum Clue : std::uint8_t {
    ridge,         ///< Kernel ridge regression on the examples and the names.
    name_meaning,  ///< The cosine of the text's meaning and the name's.
    name_words,    ///< See Mentions::Strength.
    name_phrase,
    name_cited,
    pile_words,  ///< The cosines with the part of the pile that the other clues give the label.
    pile_meaning,
    pile_share,  ///< The logarithm of that part's share.
    count
};

using Weights = Eigen::Vector<double, count>;
/// Of one document, for each output.
using Clues = std::vector<Eigen::Vector<float, count>>;

/// All that the usual weights depend on.
struct Situation {
    double examples_a_label = 0;
    double pile_a_label = 0;
    /// From 0 to 1: how regularly the texts open with a label's whole name, as the titles of contracts do.
    double naming = 0;
    /// Once there are examples, the share of the labels that have none. A user may well confirm one folder first.
    double lopsidedness = 0;
    bool has_meanings = false;
};

Weights usual_weights(const Situation& situation);

/// The clues of an example, as they are when it is left out.
struct Trial {
    Clues clues;
    IdSpan right;
};

/// Softmax regression, drawn towards the usual weights.
Weights fit_weights(std::span<const Trial> trials, const Situation& situation);

/// For documents that may have several labels, whose shares then understate their chances.
OddsWeights fit_odds(std::span<const Trial> trials, const Weights& weights);

/// For the same documents. A label that stands beside others loses share to them, however often it is right.
std::vector<float> fit_offsets(std::span<const Trial> trials, const Weights& weights, const OddsWeights& odds,
                               Id labels);

std::vector<float> scores_of(const Clues& clues, const Weights& weights);

}  // namespace pandect::mix
