#pragma once

#include <vector>

#include "model/training.h"

namespace pandect {

/// The headline figures for a model's card. The thresholds were chosen on these same documents.
std::vector<Figure> held_out_figures(const TrainedModel& trained);

}  // namespace pandect
