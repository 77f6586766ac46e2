#pragma once

#include <string>
#include <vector>

#include "methods/method.h"

namespace pandect {

inline constexpr std::size_t most_evidence_words = 10;
inline constexpr std::size_t most_evidence_places = 200;

/// A word, phrase or citation of the text, and what it added to a label's log-odds. A negative weight spoke against it.
struct Evidence {
    std::string text;  ///< As it is first written.
    float weight;
    std::vector<ByteRange> places;  ///< Where it stands, in order. Never empty.
    bool is_attention = false;      ///< The weight is instead the share of a network's attention that the word drew.
};

/// Traces the terms that a scorer weighed back to what can be quoted from one text. A function word or a bare number
/// tells a reader nothing, so it is shown only within a phrase or a citation.
class EvidenceFinder {
public:
    /// It keeps references to the text and its words.
    EvidenceFinder(std::string_view utf8, const Words& words, const Vectorizer& vectorizer);

    /// What spoke most for a label, strongest first, then what spoke most against it.
    std::vector<Evidence> strongest(std::span<const TermWeight> terms, float scale) const;

private:
    struct DistinctWord {
        float rarity;
        bool is_telling;
        std::uint32_t count = 0;
    };
    /// The words from `first` up to `end`, which are one telling word or a citation.
    struct Quote {
        Id first;
        Id end;
        ByteRange place;
        Id wording;  ///< Equal for quotes that read alike.
    };
    class Phrases;

    void find_quotes();
    std::vector<float> weigh_words(std::span<const TermWeight> terms, float scale) const;

    std::string_view utf8_;
    const Words& words_;
    TermTable distinct_;
    std::vector<DistinctWord> facts_;
    Ids distinct_at_;
    TermTable pieces_;
    std::vector<Ids> words_with_piece_;
    std::vector<Quote> quotes_;
    std::vector<Ids> quotes_by_wording_;
};

}  // namespace pandect
