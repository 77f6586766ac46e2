#pragma once

#include "model/neural/fusion.h"

namespace pandect {

/// A dev document, with its right labels in the sparse model's numbers.
struct FusionExample {
    std::vector<FusionCandidate> candidates;
    Ids gold;
    Wording wording;
};

struct FittedFusion {
    Fusion fusion;
    std::string note;  ///< How it compared with the sparse model, for the user.
};

/// Throws unless `sparse` is a sparse model of the scheme that a transformer with these labels files under.
void check_partner(const Model& sparse, const LabelTable& labels);

/// Logistic regression on the clues. Whether it wins is judged on each half of `dev` by weights from the other half.
FittedFusion fit_fusion(const Model& sparse, std::span<const FusionExample> dev);

}  // namespace pandect
