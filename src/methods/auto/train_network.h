#pragma once

#include <span>

#include "base/random.h"
#include "methods/auto/network.h"

namespace pandect {

/// One candidate label of one held-out document.
struct Lesson {
    const Clues* clues;
    bool right;
    float weight;
    /// Of being drawn in an epoch. Most candidates are plainly wrong, and a sample of those, weighted up, teaches as
    /// much.
    float chance = 1;

    static Lesson of(const Clues& clues, bool right, float weight);
};

/// Minimises the log loss on `lessons` with Adam, starting from the prior and drawn back towards it.
/// Returns the network of the epoch that did best on `checks`, which is the prior itself if none did better.
Network train_network(std::span<const Lesson> lessons, std::span<const Lesson> checks, Seed seed);

}  // namespace pandect
