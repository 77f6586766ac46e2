#include "lexicon/detector.h"

#include <bit>

#include "base/error.h"
#include "text/unicode.h"

namespace pandect::lexical {
namespace {

constexpr std::size_t most_common_words = 16'000;
constexpr std::uint32_t span_words = 16;
constexpr std::size_t most_spans = 256;
/// A text is in the language that first gets this far, whatever its annexes are in. English may be a cover.
constexpr std::uint32_t enough_foreign_words = 256;
constexpr std::uint32_t enough_english_words = 640;
constexpr std::uint32_t longest_cover = 400;
constexpr std::uint32_t shortest_covered_text = 48;
constexpr std::uint32_t fewest_known_words = 3;
/// About what two common words give.
constexpr std::uint32_t plain_lead = 16;

/// By Zipf's law, a word is half as likely at twice the rank.
std::uint8_t bits_at_rank(std::size_t rank) { return static_cast<std::uint8_t>(17 - std::bit_width(rank + 8)); }

bool is_capitalised(std::string_view word) {
    std::size_t at = 0;
    return is_upper_case(next_code_point(word, at)) && at < word.size() && is_lower_case(next_code_point(word, at));
}

}  // namespace

struct Detector::Tally {
    std::uint32_t words = 0;
    std::uint32_t capitalised = 0;
    std::uint32_t repeated = 0;
    std::array<std::uint32_t, most_languages> bits{};
    std::array<std::uint32_t, most_languages> known{};

    void add(const Tally& other) {
        words += other.words;
        for (std::size_t language = 0; language < most_languages; ++language) {
            bits[language] += other.bits[language];
            known[language] += other.known[language];
        }
    }

    std::size_t best() const { return static_cast<std::size_t>(std::ranges::max_element(bits) - bits.begin()); }

    /// English texts too list foreign places and firms, and have tables of units and codes.
    bool is_prose() const { return 5 * capitalised <= 3 * words && 2 * repeated <= words; }

    /// Whether it has one word in so many. A language that is not listed shares a few short words with any that is.
    bool reads_as(std::size_t language, std::uint32_t one_in) const {
        return known[language] >= fewest_known_words && one_in * known[language] >= words;
    }
};

Detector::Detector(const std::vector<std::string_view>& common_words, std::size_t english) : english_(english) {
    require_intact(common_words.size() <= most_languages && english < common_words.size(), "languages");
    for (std::size_t language = 0; language < common_words.size(); ++language) {
        const Lines words = lines_of(common_words[language]);
        require_intact(words.size() <= most_common_words, "common words");
        for (std::size_t rank = 0; rank < words.size(); ++rank) {
            const Id word = words_.add(words[rank]);
            if (word == bits_.size()) bits_.emplace_back();
            bits_[word][language] = bits_at_rank(rank);
        }
    }
}

const Detector::Bits& Detector::bits_of(std::string_view folded) const {
    static constexpr Bits none{};
    const Id word = words_.find(folded);
    return word == no_id ? none : bits_[word];
}

std::vector<Detector::Tally> Detector::tally_spans(std::string_view utf8) const {
    std::vector<Tally> spans(1);
    TermTable in_span;
    ClauseReader reader(utf8);
    while (spans.size() < most_spans) {
        const Clause& clause = reader.next();
        if (clause.empty()) break;
        for (const Word& word : clause) {
            // A lone letter is as often an initial or a unit as a word. An ideograph takes more bytes.
            if (word.folded.size() <= 2 && count_code_points(word.folded) < 2) continue;
            if (spans.back().words == span_words) {
                spans.emplace_back();
                in_span = {};
            }
            Tally& span = spans.back();
            const Bits& bits = bits_of(word.folded);
            in_span.add(word.folded);
            span.repeated = ++span.words - in_span.size();
            span.capitalised +=
                is_capitalised(utf8.substr(word.source.begin, word.source.end - word.source.begin)) ? 1 : 0;
            for (std::size_t language = 0; language < most_languages; ++language) {
                span.bits[language] += bits[language];
                span.known[language] += bits[language] > 0 ? 1 : 0;
            }
        }
    }
    return spans;
}

std::optional<std::size_t> Detector::language_of(std::string_view utf8) const {
    Tally foreign;
    std::uint32_t english_words = 0;
    std::uint32_t cover_words = 0;
    std::uint32_t words = 0;
    for (const Tally& span : tally_spans(utf8)) {
        if (foreign.words >= enough_foreign_words || english_words >= enough_english_words) break;
        words += span.words;
        const std::size_t best = span.best();
        if (span.reads_as(english_, 3) && span.bits[english_] + plain_lead > span.bits[best]) {
            english_words += span.words;
            if (foreign.words < shortest_covered_text) cover_words = english_words;
        } else if (2 * span.bits[english_] < span.bits[best] && span.is_prose()) {
            foreign.add(span);
        }
    }
    const bool has_cover = cover_words <= longest_cover && foreign.words >= shortest_covered_text &&
                           4 * (english_words - cover_words) < foreign.words && 2 * foreign.words > words - cover_words;
    if (has_cover || foreign.words > english_words) {
        const std::size_t best = foreign.best();
        const bool is_plain = foreign.reads_as(best, 4) && foreign.bits[best] >= foreign.bits[english_] + plain_lead;
        if (is_plain && 8 * foreign.words >= words - english_words) return best;
    }
    if (english_words > 0 && 8 * english_words >= words) return english_;
    return std::nullopt;
}

bool Detector::is_english(const Clause& clause, std::size_t language) const {
    std::uint32_t english_bits = 0;
    std::uint32_t own_bits = 0;
    for (const Word& word : clause) {
        const Bits& bits = bits_of(word.folded);
        english_bits += bits[english_];
        own_bits += bits[language];
    }
    return english_bits >= own_bits + plain_lead && 2 * english_bits >= 3 * own_bits;
}

}  // namespace pandect::lexical
