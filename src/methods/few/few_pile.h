#pragma once

#include "methods/few/directions.h"
#include "methods/few/mentions.h"

namespace pandect {

/// Texts and labels' names, read once. Nothing here depends on which texts are examples.
struct FewPile {
    /// `names` has a text for each label. `vectors` may be null.
    FewPile(const Schema& schema, Inputs texts, Inputs names, const WordVectors* vectors, const ExcludedWords& excluded,
            const Workers& workers);

    std::size_t size() const { return points.size() - labels; }
    const Point& name(Id label) const { return points[size() + label]; }

    Id labels;
    Id features;
    /// The texts, and then the names. Their meanings are centred, since what all of them share tells no label.
    std::vector<Point> points;
    Meaning centre;                      ///< Of the texts. Empty without vectors.
    std::vector<Meaning> name_meanings;  ///< As they were before they were centred.

    struct NameClues {
        float meaning;
        float words;
        float phrase;
        float cited;
        bool is_grounded;  ///< See `grounds_suffice`.
    };
    std::vector<NameClues> name_clues;  ///< By text, and then by label.
    std::vector<float> root_weights;
    /// By label, up to 1. A name that stands in far more than its share of the texts is their letterhead.
    std::vector<float> name_trust;
    double naming = 0;  ///< See mix::Situation.
};

}  // namespace pandect
