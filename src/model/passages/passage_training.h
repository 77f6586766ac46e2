#pragma once

#include "model/training.h"

namespace pandect {

/// Learns where each label is from the marked passages, and from the unmarked ones where it is not. Its scores and
/// figures are about whole documents: whether one has a label anywhere.
TrainedModel train_on_passages(const LabelledTexts& training, const LabelledTexts& dev, LabelTable labels,
                               const TrainingOptions& options, const Workers& workers);

}  // namespace pandect
