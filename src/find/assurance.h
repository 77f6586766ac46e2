#pragma once

#include "find/sampling.h"

namespace pandect {

/// How far the user has come with a sample.
struct SampleProgress {
    std::vector<std::string> drawn;
    std::vector<std::string> left;
    std::uint32_t relevant = 0;

    SampleProgress(const Sample& sample, const Tally& tally);
};

struct Bound {
    std::uint32_t confidence;  ///< In percent. It is 100 if no document was left unchecked.
    std::uint32_t others;      ///< The documents that it is about: neither found nor checked.
    std::uint32_t missed;      ///< The most of them that may be relevant.
    std::optional<std::uint32_t> recall;
    std::optional<std::uint32_t> worst_recall;  ///< If every document that it does not cover were relevant too.
};

/// What can be said of the documents that were not found. It rests on the user's verdicts alone.
struct Assurance {
    struct Uncovered {
        Id document;
        std::string cause;
    };

    std::optional<SampleProgress> sample;  ///< The latest. Earlier ones only lower the confidence.
    std::optional<Bound> bound;            ///< Not before the whole sample has been checked.
    std::vector<Uncovered> uncovered;      ///< These are never counted as clear.
    std::uint32_t removed = 0;             ///< Of the documents that the sample was drawn from.
    std::string statement;                 ///< In whole sentences. It says why, if there is no bound.

    Assurance(const Pile& pile, const Issue& issue, const Tally& tally);
};

}  // namespace pandect
