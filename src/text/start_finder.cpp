#include "text/start_finder.h"

#include <bit>
#include <utility>

#include "text/words.h"

namespace pandect {

void StartFinder::set_odds(std::vector<std::int8_t> odds) {
    odds_ = std::move(odds);
    cells_.resize((first_word + words.size()) * stretch_ends.size());
    for (std::size_t form = 0; form < most_forms && !empty(); ++form) {
        // Spare places repeat a form, which leaves the best one as it is.
        const std::int8_t* own = &odds_[form * cells_.size() % odds_.size()];
        for (ByForm& cell : cells_) cell[form] = std::int16_t{*own++};
    }
}

Ids StartFinder::rows_of(const Words& text, std::size_t count) const {
    Ids rows = text.first_numbers_in(words, count);
    for (std::size_t word = 0; Id& row : rows) {
        const std::string_view own = text[word++];
        if (row != no_id) {
            row += first_word;
        } else {
            row = !is_number(own) ? other_word : is_citation(own) ? citation : number;
        }
    }
    return rows;
}

float StartFinder::score_of(IdSpan rows) const {
    using Sums = std::int16_t __attribute__((vector_size(sizeof(ByForm))));
    Sums sums{};
    for (std::size_t stretch = 0, word = 0; stretch < stretch_ends.size(); ++stretch) {
        for (const std::size_t end = std::min(stretch_ends[stretch], rows.size()); word < end; ++word)
            sums += std::bit_cast<Sums>(cells_[rows[word] * stretch_ends.size() + stretch]);
    }
    // An index that varies would keep the sums in memory.
    return static_cast<float>(std::max({sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7]})) *
           unit;
}

StartFinder::Guess StartFinder::guess(const Words& text, std::string_view utf8) const {
    constexpr std::size_t shortest_document = 20;
    constexpr float cost_of_a_word = 0.025F;
    // Where line ends were lost, a document may start after a full stop. But so may a title that is merely cited.
    constexpr float cost_within_a_line = 14;
    const std::size_t places = std::min(longest_cover, text.size() - std::min(text.size(), shortest_document));
    if (places == 0) return {};
    const Ids rows = rows_of(text, places + stretch_ends.back());
    const float at_first = score_of(rows);
    Guess best{.score = at_first};
    for (std::size_t place = 1; place < places; ++place) {
        bool opens_line = false;
        bool opens_sentence = false;
        for (std::size_t at = text.source(place - 1).end; at < text.source(place).begin; ++at) {
            const char byte = utf8[at];
            if (byte == ' ') continue;
            opens_line |= byte == '\n' || byte == '\r' || byte == '\f';
            opens_sentence |= byte == '.' || byte == '!' || byte == '?' || byte == '|';
        }
        if (!opens_line && !opens_sentence) continue;
        const float score = score_of(IdSpan(rows).subspan(place)) - cost_of_a_word * static_cast<float>(place) -
                            (opens_line ? 0 : cost_within_a_line);
        if (score > best.score) best = {place, score, score - at_first};
    }
    return best;
}

std::size_t StartFinder::find(const Words& text, std::string_view utf8) const {
    const Guess best = guess(text, utf8);
    return best.score >= least_score && best.gain >= least_gain ? best.place : 0;
}

}  // namespace pandect
