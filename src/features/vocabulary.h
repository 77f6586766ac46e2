#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/workers.h"
#include "text/words.h"

namespace pandect {

/// Which terms of a text make up one block of features.
struct Window {
    std::uint32_t ngrams = 1;      ///< Terms are runs of one to this many words.
    std::uint32_t characters = 0;  ///< Only the words in this many opening characters; 0 for all of them.
};

/// Calls `visit(term, first_word, word_count)` for each term in the window.
template <typename Visit>
void for_each_term(const Words& words, Window window, Visit&& visit) {
    const std::size_t end = window.characters == 0 ? words.size() : words.count_within(window.characters);
    for (std::size_t first = 0; first < end; ++first) {
        for (std::size_t count = 1; count <= window.ngrams && first + count <= end; ++count) {
            visit(words.phrase(first, count), first, count);
        }
    }
}

/// Commonest terms first, which keeps the weights that training touches most in cache.
struct Vocabulary {
    TermTable terms;
    std::vector<std::uint32_t> document_counts;
};

struct VocabularyLimits {
    std::uint32_t min_df = 2;     ///< A term must occur in this many documents.
    std::uint32_t max_terms = 0;  ///< Keep only the commonest; 0 keeps all.
    TermTable excluded_words;     ///< Folded. No term holds one of them, and the model does not list them.
};

/// One vocabulary for each window. The result does not depend on the number of threads.
std::vector<Vocabulary> fit_vocabularies(std::span<const std::string> texts, const TextSettings& settings,
                                         std::span<const Window> windows, const VocabularyLimits& limits,
                                         const Workers& workers);

}  // namespace pandect
