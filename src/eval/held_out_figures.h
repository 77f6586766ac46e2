#pragma once

#include <vector>

#include "eval/metrics.h"
#include "model/training.h"

namespace pandect {

/// The headline figures for a model's card. The thresholds were chosen on these same documents.
std::vector<Figure> held_out_figures(const TrainedModel& trained);

/// What the model assigns to each held-out document, beside the right labels.
std::vector<Judgement> held_out_judgements(const TrainedModel& trained);

}  // namespace pandect
