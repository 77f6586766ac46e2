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
    /// If `data` wants them: the answers of a whole set of networks, for trials that none of them saw in any way.
    std::vector<HeldOut> held_out;
};

TrainedReranker train_reranker(std::span<const Trial> trials, const TrainingSet& data, Seed seed,
                               const Workers& workers);

}  // namespace pandect
