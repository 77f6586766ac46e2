#pragma once

#include <string>
#include <vector>

#include "model/model.h"
#include "model/size_budget.h"

namespace pandect {

struct LabelledTexts {
    std::vector<std::string> texts;
    std::vector<LabelNames> labels;
    std::vector<std::size_t> source_sizes;  ///< How many of the documents each file gave, in order. May be left empty.
};

struct TrainingOptions {
    std::string method = "auto";
    FeatureOptions features;
    MethodSettings settings;
    std::optional<SizeBudget> budget;
};

struct TrainedModel {
    ModelParts parts;
    /// What the thresholds were chosen on: the dev documents, or else parts of the training data held out in turn.
    std::vector<HeldOut> held_out;
    std::vector<std::string> notes;  ///< What was chosen and why, for the user.
};

/// Every document needs a label. The model learns from all of `training` and none of `dev`, which may be empty.
/// The result does not depend on the number of threads.
TrainedModel train_model(const LabelledTexts& training, const LabelledTexts& dev, LabelTable labels,
                         const TrainingOptions& options, const Workers& workers);

}  // namespace pandect
