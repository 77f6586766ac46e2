#pragma once

#include <vector>

#include "methods/auto/candidates.h"
#include "methods/auto/readings.h"

namespace pandect {

/// What the labels that the first stage believes in say of the others: as partners in training, as relatives in the
/// hierarchy, and by the words that their names share.
class Company {
public:
    Company(const Readings& readings, const Witnesses& witnesses);

    std::vector<ScoredLabel> best_partners(std::size_t count) const;
    void add_clues(Id label, Clues& clues) const;

private:
    struct Support {
        Id label = no_id;
        float from_partners = 0;
        float from_best_partner = 0;
        float from_children = 0;
        float from_grandchildren = 0;
        float best_child = silent_margin;
        float best_path = -2;  ///< The best mean margin of a path from the top, through the label, to a leaf.
    };

    void hear_partners(Id label, float belief);
    void hear_relatives(Id label, float belief);
    Support& support_for(Id label);
    const Support& support_of(Id label) const { return support_[places_[label + 1]]; }
    float belief_in(Id label) const;
    float name_overlap(Id label) const;
    void add_hierarchy_clues(Id label, Clues& clues) const;

    const Readings& readings_;
    const Witnesses& witnesses_;
    std::vector<Support> support_{{}};  ///< The first is for every label that has none.
    Ids places_;  ///< In `support_`, by label + 1. So `no_id`, which stands for the top of the hierarchy, comes first.
    std::vector<float> believed_stems_;
    float total_belief_ = 0;
    float minor_belief_ = 0;
};

}  // namespace pandect
