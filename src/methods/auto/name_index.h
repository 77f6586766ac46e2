#pragma once

#include <cmath>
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

/// Finds the names of labels, in all their languages and with their synonyms, in texts. It is derived from the schema,
/// and not stored.
class NameIndex {
public:
    /// It refers to the schema.
    explicit NameIndex(const Schema& schema);

    std::vector<Mention> mentions(const Words& words) const;

    /// Divides `weight` among the words of a text that have a root of the name, by rarity, and appends them to `terms`.
    void share_among_words(Id name, float weight, const Words& words, TermWeights& terms) const;

    Id label_of(Id name) const { return name_labels_[name]; }
    IdSpan stems_of(Id name) const { return name_stems_[name]; }
    Id stem_count() const { return stems_.size(); }
    float rarity(Id stem) const { return rarities_[stem]; }
    /// The label's main name, or `no_id` if that has no words.
    Id main_name(Id label) const { return main_names_[label]; }

private:
    friend class NameMatches;

    /// A word's stem and root, each `no_id` unless a name has it.
    struct Kin {
        Id stem;
        Id root;
    };

    struct NameWord {
        Kin kin;
        float share;  ///< Of the name's rarity.
    };

    struct Name {
        Id first_word;
        Id end_word;
        float rarity;
        bool is_synonym;
    };

    /// A name of very rare words is worth no more than one of rare words.
    static float worth_of(float rarity) { return std::sqrt(std::min(rarity, 12.0F)); }
    friend struct NameMatch;

    Id add_name(Id label, const Words& words);
    void weigh_stems(const Vectorizer& vectorizer);
    void list_names(const std::vector<bool>& is_synonym);
    std::size_t opening_bit(Id first, Id second) const;
    Kin kin_of(std::string_view word) const;
    std::vector<Kin> kin_of(const Words& words) const;
    std::vector<Mention> mentions(std::span<const Kin> words) const;

    const TermTable& terms_;
    std::vector<Kin> kin_of_terms_;
    TermTable stems_;
    TermTable roots_;
    Ids root_of_stem_;
    std::vector<float> rarities_;

    IdLists name_stems_;
    Ids name_labels_;
    std::vector<Name> names_;
    std::vector<NameWord> name_words_;
    Ids main_names_;
    Ids first_names_{0};  ///< A label's names are numbered from its entry up to the next.

    /// The names that have each, with its share of their rarity.
    SparseRows names_by_root_;
    SparseRows names_by_stem_;
    /// By a name's first stem: its second, or `no_id`, and the name. They rise.
    Ragged<std::pair<Id, Id>> openings_;
    std::vector<std::uint64_t> opening_bits_;  ///< A sieve of those pairs of stems, which most words fail.

    TermTable pieces_;
    IdLists pieces_of_stem_;
    PieceTable pieces_of_terms_;
};

}  // namespace pandect
