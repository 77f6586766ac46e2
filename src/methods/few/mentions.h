#pragma once

#include "methods/method.h"

namespace pandect {

/// Finds how early a text names each label. Words of one family count alike.
class Mentions {
public:
    explicit Mentions(const Schema& schema);

    struct Found {
        SparseVector roots;  ///< The first places in the text of the names' roots, and of whole names.
        SparseVector names;
        SparseVector citations;  ///< How often each name stands other than as a part of a longer one.
    };
    Found find(const Words& words) const;

    /// A root tells more the fewer texts and labels have it.
    std::vector<float> weigh_roots(std::span<const Found> texts) const;
    Id root_count() const { return static_cast<Id>(roots_.size()); }

    /// Each is for the best of a label's names.
    struct Strength {
        float words = 0;  ///< These two are from 0 to 1.
        float phrase = 0;
        float cited = 0;  ///< It grows with the name's citations and with its length.
        Id name = no_id;
    };
    std::vector<Strength> strengths(const Found& found, std::span<const float> root_weights) const;

    /// Shares `gain` among the text's words that are in this name.
    void credit(Id name, float gain, const Found& found, std::span<const float> root_weights, const Words& words,
                TermWeights& terms) const;

private:
    Id root_in(std::string_view word) const;
    void add_root(std::string_view word);

    Id labels_;
    std::vector<std::string> roots_;  ///< The stems of the names' words, one for each family.
    TermTable openings_;              ///< The first letters of those words, and of their stems.
    std::vector<Ids> roots_by_opening_;
    IdLists names_;  ///< Each as its roots.
    Ids owners_;
    std::vector<Ids> names_from_;  ///< By their first roots.
};

}  // namespace pandect
