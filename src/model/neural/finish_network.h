#pragma once

#include "model/neural/fit_fusion.h"
#include "model/training.h"

namespace pandect {

/// Makes a model of a trained graph. It records the known answers, and chooses on `dev` the pooling of windows,
/// the thresholds and, if there is a `sparse` model, the fusion with it. `dev` must not be empty.
/// `words` says which words the model may hold, to tell strange texts by.
TrainedModel finish_network(NeuralPart network, const RunWindows& run, const LabelledTexts& training,
                            const LabelledTexts& dev, LabelTable labels, const Model* sparse, const Workers& workers,
                            FeatureOptions words = {});

/// The fusion of a finished transformer with another sparse model. Neither may have learned from `dev`.
FittedFusion fuse_again(const Model& transformer, const RunWindows& run, const LabelledTexts& dev, const Model& sparse,
                        const Workers& workers);

}  // namespace pandect
