#pragma once

#include "text/inputs.h"

namespace pandect {

/// Enough of a text to compare it with another, whatever their case, spacing and punctuation.
struct Sketch {
    static constexpr std::size_t most_phrases = 1024;

    std::uint64_t whole = 0;
    /// The smallest hashes of its runs of three words, rising. Texts that share runs draw the same ones (Broder, 1997).
    Ids phrases;

    static Sketch of(Input input);
};

/// A lower bound on the share of their phrases that two texts have in common, from samples that were cut at `most`.
/// So short texts, in which a few words are the whole difference, must be more alike than long ones.
double resemblance(IdSpan one, IdSpan other, std::size_t most);

}  // namespace pandect
