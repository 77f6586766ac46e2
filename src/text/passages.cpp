#include "text/passages.h"

#include <span>

#include "text/gaps.h"

namespace pandect {
namespace {

// In letters.
constexpr std::uint32_t shortest_passage = 80;
constexpr std::uint32_t longest_passage = 900;

using Tokens = std::span<const Token>;

std::uint32_t length_of(Tokens tokens) {
    std::uint32_t length = 0;
    for (const Token& token : tokens) length += token.length;
    return length;
}

/// The first sentence. Of one that is too long, the part before its best gap.
Tokens first_sentence(Tokens tokens) {
    std::size_t best = 0;
    std::uint32_t length = tokens[0].length;
    for (std::size_t next = 1; next < tokens.size(); length += tokens[next++].length) {
        if (tokens[next].before >= Gap::sentence) return tokens.first(next);
        if (length > longest_passage) return tokens.first(best);
        if (length > longest_passage / 4 && (best == 0 || tokens[next].before >= tokens[best].before)) best = next;
    }
    return tokens;
}

/// A few words that are numbered, or stand without a full stop, or mostly have capitals.
bool is_heading(Tokens sentence) {
    constexpr std::uint32_t longest_heading = 70;
    const auto words = std::ranges::count_if(sentence, &Token::has_letter);
    if (words == 0 || length_of(sentence) > longest_heading) return false;
    if (!sentence.back().is_stopped) return !sentence[0].is_lower;
    const auto lower = std::ranges::count_if(sentence, &Token::is_lower);
    return (words <= 4 && sentence[0].before == Gap::clause) || (words <= 8 && 2 * lower < words);
}

}  // namespace

std::vector<Passage> split_passages(std::string_view utf8) {
    const std::vector<Token> tokens = split_tokens(utf8);
    std::vector<Passage> passages;
    ByteRange heading{};
    std::uint32_t open_length = 0;
    bool has_body = false;
    for (Tokens rest = tokens; !rest.empty();) {
        const Tokens sentence = first_sentence(rest);
        rest = rest.subspan(sentence.size());
        const ByteRange place{sentence.front().place.begin, sentence.back().place.end};
        const std::uint32_t length = length_of(sentence);
        const bool heads = is_heading(sentence);
        const bool has_words = std::ranges::any_of(sentence, &Token::has_letter);
        // Headings go with what follows them, and so do page numbers and other scraps.
        const bool is_done = has_body ? open_length >= shortest_passage || heads || sentence[0].before == Gap::clause
                                      : open_length >= 3 * shortest_passage;
        if (passages.empty() || (is_done && (has_words || !rest.empty()))) {
            passages.push_back({place});
            open_length = 0;
            has_body = false;
        }
        if (heads) heading = place;
        passages.back().place.end = place.end;
        passages.back().heading = heading;
        open_length += length;
        has_body |= !heads && has_words;
    }
    return passages;
}

}  // namespace pandect
