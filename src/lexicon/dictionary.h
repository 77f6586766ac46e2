#pragma once

#include <optional>

#include "lexicon/clauses.h"
#include "lexicon/english.h"

namespace pandect::stored {
struct Language;
}

namespace pandect::lexical {

/// The English for one language's words and phrases.
class Dictionary {
public:
    /// Throws unless a dictionary can be made of `stored`.
    static void check(const stored::Language& stored, std::size_t renderings);

    /// The names of concepts are phrases too. All the arguments must outlive the dictionary.
    Dictionary(const stored::Language& stored, const English& english, const Lines& english_names);

    /// Of a folded word: by its form, by its stem, as a compound, or by how it begins.
    std::optional<std::string> word(std::string_view folded) const;

    /// Of stems with spaces between them, and no joiners.
    std::optional<std::string_view> phrase(std::string_view stems) const { return find(stems); }

    std::string_view stem(std::string_view folded) const;

private:
    void add(std::string_view key, std::string_view rendering);
    void add_name(std::string_view name, std::string_view english_name, const English& english);
    std::optional<std::string_view> find(std::string_view key) const;
    std::optional<std::string_view> find_stem(std::string_view stem) const;
    std::optional<std::string_view> simple_word(std::string_view folded) const;
    std::optional<std::string> compound(std::string_view folded, int most_parts) const;

    TermTable endings_;
    TermTable keys_;    ///< Forms, stems with a hyphen after them, and phrases.
    Lines renderings_;  ///< One for each key.
};

}  // namespace pandect::lexical
