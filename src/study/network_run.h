#pragma once

#include "study/plan.h"

namespace pandect::study {

/// Throws if no network could be trained here, or on this corpus.
void check_networks(const Bench& bench);

/// Trains each candidate through Python, or takes up where it stopped, and tests the one that validates best.
/// A network is too slow to train on every fold, so it is validated on dev, or else on the first fold.
Json finish_network_run(const RunPlan& plan, const Bench& bench);

}  // namespace pandect::study
