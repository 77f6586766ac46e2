#pragma once

#include <string>
#include <vector>

#include "methods/method.h"

namespace pandect {

inline constexpr std::size_t most_evidence_words = 10;
inline constexpr std::size_t most_evidence_places = 200;

/// A word of the text, and what it added to a label's log-odds. A negative weight spoke against the label.
struct Evidence {
    std::string text;  ///< As it is first written.
    float weight;
    std::vector<ByteRange> places;  ///< Where the word stands, in order. Never empty.
    bool is_attention = false;      ///< The weight is instead the share of a network's attention that the word drew.
};

/// Traces the terms that a scorer weighed back to the words of one text.
class EvidenceFinder {
public:
    EvidenceFinder(std::string_view utf8, const Words& words, const Vectorizer& vectorizer);

    /// The words that spoke most for a label, strongest first, then those that spoke most against it.
    std::vector<Evidence> strongest(std::span<const TermWeight> terms, float scale) const;

private:
    std::string_view utf8_;
    TermTable distinct_;
    std::vector<float> rarities_;
    std::vector<std::vector<ByteRange>> places_;
};

}  // namespace pandect
