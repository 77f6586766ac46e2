#pragma once

#include <vector>

#include "eval/metrics.h"
#include "model/card.h"

namespace pandect {

/// The few figures that sum a model up, each but the calibration error with its interval and its baseline.
std::vector<Figure> headline_figures(std::span<const Judgement> documents, const LabelTable& labels, Task task);

/// Wilson's 95% interval for a percentage of so many trials. Unlike a bootstrap's, it has width at 0 and at 100.
std::pair<double, double> wilson_interval(double percentage, double trials);

/// Such as "accuracy 91.7 (95% interval 64.6 to 98.5; the commonest label alone gets 33.3)".
std::string describe(const Figure& figure);

}  // namespace pandect
