#pragma once

#include <string>
#include <vector>

#include "model/model.h"

namespace pandect {

struct LabelledTexts {
    std::vector<std::string> texts;
    std::vector<LabelNames> labels;
};

struct TrainingOptions {
    std::string method = "svm";
    FeatureOptions features;
    MethodSettings settings;
};

struct TrainedModel {
    ModelParts parts;
    /// What the thresholds were chosen on: the dev documents, or else parts of the training data held out in turn.
    std::vector<HeldOut> held_out;
};

/// Every document needs a label. The model learns from all of `training` and none of `dev`, which may be empty.
/// The result does not depend on the number of threads.
TrainedModel train_model(const LabelledTexts& training, const LabelledTexts& dev, LabelTable labels,
                         const TrainingOptions& options, const Workers& workers);

}  // namespace pandect
