#include "text/start_finder.h"

#include <limits>
#include <utility>

#include "text/words.h"

namespace pandect {
namespace {

constexpr std::size_t stretches = StartFinder::stretch_ends.size();

/// How much each of a text's first places reads like a start, in the form that suits it best.
std::vector<float> score_places(const StartFinder& finder, const Words& text, std::size_t places) {
    Ids rows(std::min(text.size(), places + StartFinder::stretch_ends.back()));
    for (std::size_t word = 0; word < rows.size(); ++word) rows[word] = finder.row_of(text[word]);
    std::vector<float> scores(places, std::numeric_limits<float>::lowest());
    std::vector<std::array<int, stretches>> running_sums(rows.size() + 1);
    const std::size_t form_size = (StartFinder::first_word + finder.words.size()) * stretches;
    for (std::size_t form = 0; form < finder.odds.size(); form += form_size) {
        for (std::size_t word = 0; word < rows.size(); ++word) {
            for (std::size_t stretch = 0; stretch < stretches; ++stretch) {
                running_sums[word + 1][stretch] =
                    running_sums[word][stretch] + finder.odds[form + rows[word] * stretches + stretch];
            }
        }
        for (std::size_t place = 0; place < places; ++place) {
            int score = 0;
            for (std::size_t stretch = 0, begin = place; stretch < stretches; ++stretch) {
                const std::size_t end = std::min(place + StartFinder::stretch_ends[stretch], rows.size());
                score += running_sums[end][stretch] - running_sums[std::exchange(begin, end)][stretch];
            }
            scores[place] = std::max(scores[place], static_cast<float>(score) * StartFinder::unit);
        }
    }
    return scores;
}

}  // namespace

Id StartFinder::row_of(std::string_view word) const {
    if (is_number(word)) return is_citation(word) ? citation : number;
    const Id own = words.find(word);
    return own == no_id ? Id{other_word} : first_word + own;
}

StartFinder::Guess StartFinder::guess(const Words& text, std::string_view utf8) const {
    constexpr std::size_t shortest_document = 20;
    constexpr float cost_of_a_word = 0.025F;
    // Where line ends were lost, a document may start after a full stop. But so may a title that is merely cited.
    constexpr float cost_within_a_line = 14;
    const std::size_t places = std::min(longest_cover, text.size() - std::min(text.size(), shortest_document));
    if (places == 0) return {};
    const std::vector<float> scores = score_places(*this, text, places);
    Guess best{.score = scores[0]};
    for (std::size_t place = 1; place < places; ++place) {
        const std::size_t gap_begin = std::min(text.source(place - 1).end, text.source(place).begin);
        const std::string_view gap = utf8.substr(gap_begin, text.source(place).begin - gap_begin);
        const bool opens_line = gap.find_first_of("\n\r\f") != gap.npos;
        if (!opens_line && gap.find_first_of(".!?|") == gap.npos) continue;
        const float score =
            scores[place] - cost_of_a_word * static_cast<float>(place) - (opens_line ? 0 : cost_within_a_line);
        if (score > best.score) best = {place, score, score - scores[0]};
    }
    return best;
}

std::size_t StartFinder::find(const Words& text, std::string_view utf8) const {
    const Guess best = guess(text, utf8);
    return best.score >= least_score && best.gain >= least_gain ? best.place : 0;
}

}  // namespace pandect
