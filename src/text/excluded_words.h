#pragma once

#include <set>
#include <string>
#include <vector>

#include "text/words.h"

namespace pandect {

/// Names that must be nowhere in a model. Case and accents never matter. A listed word of five letters or more is
/// also found inside longer ones, such as a plural or a web address.
class ExcludedWords {
public:
    ExcludedWords() = default;
    /// Line ends, commas, semicolons and tabs divide the names.
    explicit ExcludedWords(std::string list);

    bool empty() const { return names_.empty(); }
    const std::string& list() const { return list_; }

    /// Whether a term of a vocabulary holds any listed word, or is a piece of one.
    bool bars(std::string_view term) const;

    /// The first listed name that `text` gives away, or an empty string. The "of" of a longer name gives nothing away.
    std::string_view name_in(std::string_view text) const;

    /// `text` with an ellipsis for each word that gives a name away.
    std::string redacted(std::string_view text) const;

    /// Sets the places, in the order of the list, of the names that `text` gives away.
    void mark_names(std::string_view text, std::vector<bool>& found) const;
    const std::vector<std::string>& names() const { return names_; }
    /// Folded.
    const TermTable& words() const { return words_; }

private:
    void add_word(std::string_view word, bool is_telling);
    Ids listed_in(std::string_view word) const;
    /// Calls `visit(name, word)` for each word of `words` that gives a name away.
    template <typename Visit>
    void for_each_name(const Words& words, Visit&& visit) const;

    std::string list_;
    std::vector<std::string> names_;
    TermTable words_;
    std::vector<Ids> names_told_;  ///< By each word.
    std::set<std::size_t> long_sizes_;
};

}  // namespace pandect
