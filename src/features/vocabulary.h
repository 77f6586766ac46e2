#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/workers.h"
#include "text/copies.h"
#include "text/excluded_words.h"

namespace pandect {

/// Which terms of a text make up one block of features.
struct Window {
    std::uint32_t ngrams = 1;         ///< Terms are runs of one to this many words.
    std::uint32_t characters = 0;     ///< Only the words in this many opening characters; 0 for all of them.
    std::uint32_t piece_letters = 0;  ///< The pieces of words, of this many letters, are terms too; 0 for none.

    std::size_t end_in(const Words& words) const {
        return characters == 0 ? words.size() : words.count_within(characters);
    }
};

/// Calls `visit(term, first_word)` for each run of one to `ngrams` words from `begin` up to `end`.
template <typename Visit>
void for_each_term(const Words& words, std::uint32_t ngrams, std::size_t begin, std::size_t end, Visit&& visit) {
    for (std::size_t first = begin; first < end; ++first) {
        for (std::size_t count = 1; count <= ngrams && first + count <= end; ++count)
            visit(words.phrase(first, count), first);
    }
}

/// Calls `visit(word)` for each word of a term.
template <typename Visit>
void for_each_word(std::string_view term, Visit&& visit) {
    for (std::size_t begin = 0; begin < term.size();) {
        const std::size_t end = std::min(term.find(' ', begin), term.size());
        visit(term.substr(begin, end - begin));
        begin = end + 1;
    }
}

/// Commonest terms first, which keeps the weights that training touches most in cache.
struct Vocabulary {
    TermTable terms;
    std::vector<std::uint32_t> document_counts;
};

struct VocabularyLimits {
    std::uint32_t min_df = 2;     ///< A term must occur in this many documents, of which none is a copy of another.
    std::uint32_t max_terms = 0;  ///< Keep only the commonest; 0 keeps all.
    ExcludedWords excluded;       ///< No term holds one of them, and the model does not list them.
};

/// One vocabulary for each window, in which a group of copies counts as one document.
/// The result does not depend on the number of threads.
std::vector<Vocabulary> fit_vocabularies(Inputs texts, const TextSettings& settings, std::span<const Window> windows,
                                         const VocabularyLimits& limits, const Workers& workers,
                                         const CopyGroups& copies = {});

}  // namespace pandect
