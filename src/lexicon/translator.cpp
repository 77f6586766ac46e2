#include "lexicon/translator.h"

#include <utility>

#include "base/strings.h"

namespace pandect::lexical {
namespace {

/// With its joiners.
constexpr std::size_t longest_phrase = 9;
constexpr std::size_t longest_collocation = 6;

/// A piece, with what finding phrases needs.
struct Part {
    Piece piece;
    std::string_view stem;
    std::uint64_t bag;  ///< 0 for a joiner.
};

Part part_of(Piece piece, std::string_view stem, const English& english) {
    const std::uint64_t bag = english.bag_of(piece.english);
    return {std::move(piece), stem, bag};
}

/// The last part of a phrase, and the phrase's English. That is empty if there is no phrase.
struct Match {
    std::size_t last = 0;
    std::string_view english;
};

Match match_phrase(std::span<const Part> parts, const Dictionary& dictionary) {
    Match longest;
    std::string stems(parts[0].stem);
    for (std::size_t last = 1; last < std::min(parts.size(), longest_phrase); ++last) {
        if (parts[last].bag == 0) continue;
        if (const auto found = dictionary.phrase(stems.append(" ").append(parts[last].stem))) longest = {last, *found};
    }
    return longest;
}

Match match_collocation(std::span<const Part> parts, const English& english) {
    Match longest;
    std::uint64_t bag = parts[0].bag;
    for (std::size_t last = 1; last < std::min(parts.size(), longest_collocation); ++last) {
        if (parts[last].bag == 0) continue;
        bag += parts[last].bag;
        if (const std::string_view found = english.collocation(bag); !found.empty()) longest = {last, found};
    }
    return longest;
}

/// Makes one part of each match, from the left.
template <typename Matcher>
std::vector<Part> join_matches(std::vector<Part> parts, const English& english, const Matcher& match_from) {
    std::vector<Part> joined;
    for (std::size_t first = 0; first < parts.size(); ++first) {
        const Match match = parts[first].bag == 0 ? Match{} : match_from(std::span(parts).subspan(first));
        if (match.english.empty()) {
            joined.push_back(std::move(parts[first]));
            continue;
        }
        const ByteRange source{parts[first].piece.source.begin, parts[first + match.last].piece.source.end};
        joined.push_back(part_of({source, ascii_lower(match.english)}, {}, english));
        first += match.last;
    }
    return joined;
}

}  // namespace

std::vector<Piece> translate_clause(const Clause& clause, const Dictionary& dictionary, const English& english) {
    std::vector<Part> parts;
    for (const Word& word : clause) {
        const std::optional<std::string> found = dictionary.word(word.folded);
        const Piece piece{word.source, found.value_or(word.folded), found.has_value()};
        parts.push_back(part_of(piece, dictionary.stem(word.folded), english));
    }
    parts = join_matches(std::move(parts), english, [&](auto rest) { return match_phrase(rest, dictionary); });
    parts = join_matches(std::move(parts), english, [&](auto rest) { return match_collocation(rest, english); });
    std::vector<Piece> pieces;
    pieces.reserve(parts.size());
    for (Part& part : parts) pieces.push_back(std::move(part.piece));
    return pieces;
}

}  // namespace pandect::lexical
