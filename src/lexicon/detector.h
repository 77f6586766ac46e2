#pragma once

#include <array>
#include <optional>

#include "lexicon/clauses.h"
#include "lexicon/lines.h"

namespace pandect::lexical {

/// Tells languages apart by naive Bayes over their common words. A language is known by its number.
class Detector {
public:
    static constexpr std::size_t most_languages = 48;

    /// Each language's words are lines, commonest first.
    Detector(const std::vector<std::string_view>& common_words, std::size_t english);

    std::optional<std::size_t> language_of(std::string_view utf8) const;

    /// Whether a clause in a text of that language is plainly English, as in a cover or a quotation.
    bool is_english(const Clause& clause, std::size_t language) const;

private:
    /// In each language, how many bits likelier a word is than one that is not listed.
    using Bits = std::array<std::uint8_t, most_languages>;
    struct Tally;

    const Bits& bits_of(std::string_view folded) const;
    std::vector<Tally> tally_spans(std::string_view utf8) const;

    TermTable words_;
    std::vector<Bits> bits_;
    std::size_t english_;
};

}  // namespace pandect::lexical
