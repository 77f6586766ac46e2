#pragma once

#include <span>
#include <vector>

#include "base/sparse.h"
#include "methods/auto/clues.h"

namespace pandect {

/// Clues in, log-odds out: a linear part, plus two layers of rectified units that learn what it misses.
struct Network {
    static constexpr std::size_t first_units = 64;
    static constexpr std::size_t second_units = 32;

    // Where each part begins among the parameters. A matrix holds, for each input in turn, its weight in each unit.
    static constexpr std::size_t linear_at = 0;
    static constexpr std::size_t first_at = linear_at + clue::count;
    static constexpr std::size_t second_at = first_at + clue::count * first_units;
    static constexpr std::size_t second_bias_at = second_at + first_units * second_units;
    static constexpr std::size_t output_at = second_bias_at + second_units;
    static constexpr std::size_t parameter_count = output_at + second_units;

    std::vector<float> parameters;

    /// What is believed before any training: trust the margin, and think better of a label that the text names.
    static Network prior();

    /// From parameters that were learned on these clues, in this order. Any other clue gets no weight.
    static Network on_clues(std::span<const float> parameters, IdSpan clues);
};

/// What a network's layers give for a batch of candidates, row by row. Every platform gives the same bits.
struct Activity {
    std::vector<float> first;
    std::vector<float> second;
    std::vector<float> log_odds;

    void feed(std::span<const float> parameters, std::span<const Clues> batch);
};

/// What a model answers for each candidate: its networks' mean log-odds, as a margin.
std::vector<float> mean_margins(std::span<const Network> networks, std::span<const Clues> batch);

}  // namespace pandect
