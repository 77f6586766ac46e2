#pragma once

#include <unordered_map>
#include <vector>

#include "methods/method.h"

namespace pandect {

/// The words at the start of a text that count as its title, or hold it.
inline constexpr std::size_t title_words = 70;

/// A place where a label's whole name stands.
struct Mention {
    Id name;
    std::uint32_t first_word;
    bool nested;  ///< Within a longer name, as "aid" is in "State aid".
};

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

/// Finds the names of labels, in all their languages and with their synonyms, in texts. It is derived from the schema,
/// and not stored.
class NameIndex {
public:
    explicit NameIndex(const Schema& schema);

    std::vector<Mention> mentions(const Words& words) const;

    /// For each label, the match of whichever of its names the text has most of.
    std::vector<NameMatch> match(const Words& words) const;

    /// Divides `weight` among the words of a text that have a root of the name, by rarity, and appends them to `terms`.
    void share_among_words(Id name, float weight, const Words& words, TermWeights& terms) const;

    Id label_of(Id name) const { return name_labels_[name]; }
    IdSpan stems_of(Id name) const { return name_stems_[name]; }
    Id stem_number(std::string_view word) const;
    float rarity(Id stem) const { return rarities_[stem]; }
    /// The label's main name, or `no_id` if that has no words.
    Id main_name(Id label) const { return main_names_[label]; }

private:
    Id add_name(Id label, const Words& words);
    void weigh_stems(const Vectorizer& vectorizer);
    std::vector<Mention> mentions(IdSpan stems) const;
    /// For each stem, the share of its pieces that the text has.
    std::vector<float> pieces_found(const Words& words) const;

    TermTable stems_;
    TermTable roots_;
    Ids root_of_stem_;
    std::vector<float> rarities_;
    IdLists name_stems_;
    Ids name_labels_;
    Ids main_names_;
    std::vector<bool> is_synonym_;
    std::uint32_t piece_letters_;
    TermTable pieces_;
    IdLists pieces_of_stem_;
    /// A trie over stems, whose keys are a node and a stem. Node 0 is the top.
    std::unordered_map<std::uint64_t, Id> branches_;
    std::vector<Ids> names_ending_at_{{}};
};

}  // namespace pandect
