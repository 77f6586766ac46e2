#pragma once

#include <vector>

#include "methods/auto/candidates.h"
#include "methods/auto/network.h"

namespace pandect {

/// A training document's candidates, as found by a first stage that did not learn from it.
struct Trial {
    Id row;
    std::vector<Candidate> candidates;
};

inline constexpr std::size_t network_count = 4;

struct TrainedReranker {
    std::vector<Network> networks;
    std::vector<HeldOut> held_out;  ///< For each trial, from the network that did not learn from it.
};

TrainedReranker train_reranker(std::span<const Trial> trials, const TrainingSet& data, Seed seed,
                               const Workers& workers);

}  // namespace pandect
