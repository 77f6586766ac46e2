#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "text/term_table.h"

namespace pandect {

class Words;

/// Finds where a document starts behind a letterhead, a cover letter, a mail header or an index. It knows nothing of
/// those, only how its own training documents begin: which words come how soon.
struct StartFinder {
    /// The stretches of an opening end after so many words.
    static constexpr std::array<std::size_t, 9> stretch_ends{1, 2, 4, 8, 16, 32, 48, 80, 128};
    static constexpr std::size_t longest_cover = 600;
    /// Of a log-likelihood ratio.
    static constexpr float unit = 1.0F / 16;
    /// The rows of `odds` that come before those of `words`.
    enum Class : std::uint8_t { other_word, number, citation, first_word };

    static constexpr std::size_t most_forms = 8;

    TermTable words;
    float least_score = 0;  ///< Of a place that is taken for the start.
    float least_gain = 0;   ///< Its lead over the text's first word.

    /// For each form of opening, each class and word, and each stretch: how much likelier the word is there than
    /// anywhere in a document.
    const std::vector<std::int8_t>& odds() const { return odds_; }
    /// Of whole forms over these `words`, and at most `most_forms`.
    void set_odds(std::vector<std::int8_t> odds);

    bool empty() const { return odds_.empty(); }
    /// Of the text's first `count` words, or of all if it has fewer.
    Ids rows_of(const Words& text, std::size_t count) const;

    struct Guess {
        std::size_t place = 0;
        float score = 0;
        float gain = 0;
    };
    /// The place that reads most like a start. `utf8` is the text that the words came from.
    Guess guess(const Words& text, std::string_view utf8) const;

    /// The number of words before the start, which is 0 unless a later place is clearly better.
    std::size_t find(const Words& text, std::string_view utf8) const;

private:
    using ByForm = std::array<std::int16_t, most_forms>;

    /// How much the first of these words reads like a start, in the form that suits it best.
    float score_of(IdSpan rows) const;

    std::vector<std::int8_t> odds_;
    std::vector<ByForm> cells_;  ///< The same by row and stretch, so that one addition serves every form.
};

}  // namespace pandect
