#pragma once

#include "find/tally.h"

/// Random samples of the documents that have not been found. Nothing here knows a model's scores.
namespace pandect {

/// The chance, in percent, that the bound from an issue's sample is wrong. Samples are counted from 0.
inline std::uint32_t risk_of(std::size_t round) { return round == 0 ? 5 : 1; }

/// One who may draw again until the result pleases runs the risks of all the samples together.
inline std::uint32_t confidence_of(std::size_t round) { return 95 - static_cast<std::uint32_t>(round); }

/// The most of the documents outside a sample that may be relevant.
std::uint32_t most_missed(std::uint32_t population, std::uint32_t size, std::uint32_t relevant, std::size_t round = 0);

/// A whole percentage, rounded down. Nothing unless something was found.
std::optional<std::uint32_t> least_recall(std::size_t found, std::size_t missed);

/// What a sample would show if none of it turned out to be relevant.
struct Plan {
    std::uint32_t size;
    std::uint32_t among;
    std::uint32_t missed;
    std::optional<std::uint32_t> recall;
    std::uint32_t confidence;
};

/// The documents that are read whole, and neither found nor checked already.
class Remainder {
public:
    Remainder(const Pile& pile, const Issue& issue, const Tally& tally);

    std::uint32_t size() const { return static_cast<std::uint32_t>(keys_.size()); }

    // All of these throw if no document is left. A size is cut down to what is left.
    Plan plan_of_size(std::uint32_t wanted) const;
    Plan plan_for_missed(std::uint32_t missed) const;
    Plan plan_for_recall(std::uint32_t percent) const;
    /// With no seed, it takes a random one.
    Sample draw(std::uint32_t wanted, std::string seed) const;

private:
    std::vector<std::string> keys_;
    std::size_t found_;
    std::size_t round_;
};

/// The keys for which the SHA-256 of "seed:key" is lowest, in that order. Anyone can check that without Pandect.
std::vector<std::string> drawn_keys(const Sample& sample);

}  // namespace pandect
