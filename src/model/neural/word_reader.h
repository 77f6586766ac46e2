#pragma once

#include "features/vectorizer.h"
#include "model/neural/windows.h"

namespace pandect {

/// Numbers a text's words for a network that has a vector for each.
struct WordReader {
    static constexpr Id padding = 0;
    static constexpr Id unknown = 1;
    static constexpr Id first_word = 2;

    TextSettings text;
    bool masks_digits = false;  ///< Each digit reads as D, as in the Greek legal vectors that Kampili used.
    bool by_sentence = false;
    TermTable words;

    void learn_words(std::span<const std::string> texts, const CopyGroups& copies, const VocabularyLimits& limits,
                     const Workers& workers);
    static WordReader load(ByteView bytes);
    Bytes save() const;

    Id size() const { return words.size() + first_word; }

    /// One row of the text's first words, or a row for each of its first sentences. Rows are padded to one length.
    Windows read(std::string_view utf8, const WindowPlan& plan) const;

    /// The word that a key of pretrained vectors stands for, whatever its case and accents, or `no_id`.
    Id number_of_key(std::string_view key) const;
};

}  // namespace pandect
