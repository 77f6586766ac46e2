#pragma once

#include "methods/auto/name_index.h"

namespace pandect {

/// How a text speaks of one label's name. Shares weigh each word of the name by its rarity.
struct NameMatch {
    Id name = no_id;
    std::uint32_t mentions = 0;
    std::uint32_t free_mentions = 0;  ///< Those that are not nested.
    std::uint32_t first_word = no_id;
    float rarity = 0;  ///< Of the whole name.
    float share_in_text = 0;
    float share_in_title = 0;
    float roots_in_text = 0;
    float roots_in_title = 0;
    float repetition = 0;      ///< The mean of log(1 + count) over the name's words.
    float pieces_in_text = 0;  ///< Only to a model that has the pieces of words.
    bool is_synonym = false;

    /// One figure by which to choose the labels worth a closer look.
    float strength() const;
};

/// What one text has of the labels' names.
class NameMatches {
public:
    NameMatches(const NameIndex& index, const Words& words);

    /// Of whichever of the label's names the text has most of.
    NameMatch of(Id label) const;

    /// The best `count` by strength, in order, among the labels that `may_answer` and of whose name the text has any.
    std::vector<ScoredLabel> strongest(std::size_t count, const std::function<bool(Id label)>& may_answer) const;

private:
    struct Sighting {
        std::uint32_t count : 31 = 0;
        std::uint32_t in_title : 1 = 0;
    };

    void find_pieces(const Words& words);
    NameMatch of_name(Id name) const;
    /// The names whose strength may reach `least` without a mention of the whole, each with the most that it can be.
    SparseVector hopeful_names(float least) const;

    const NameIndex& index_;
    std::vector<Sighting> stems_;
    std::vector<Sighting> roots_;
    Ids seen_roots_;
    std::vector<float> pieces_;      ///< For each stem, the share of its pieces that the text has. May be empty.
    std::vector<NameMatch> wholes_;  ///< The mentions of each name that has any.
    Ids whole_of_;                   ///< By name: one more than its place in `wholes_`, or 0.
};

}  // namespace pandect
