#pragma once

#include "bench/race_files.h"

namespace pandect::bench {

/// Pandect's side of the race. It measures what scripts/bench/racing/peer.py measures of the others.
struct Contestant {
    const Method& method;
    Path features;  ///< The folder of `export_features`.
    Path own;       ///< Takes "model", "train.json" and "score.json".

    void train(const Settings& settings, const Workers& workers) const;
    void score() const;
};

/// The same for a whole model, which is `own`'s "model". It is given each test text's words and its own features.
void score_model(const Path& features, const Path& own);

}  // namespace pandect::bench
