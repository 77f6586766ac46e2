#pragma once

#include "api/evaluation.h"
#include "study/plan.h"

namespace pandect::study {

/// Chooses the settings, trains, saves the model and tests it, unless an earlier study in the folder has done all that.
Json finish_run(const RunPlan& plan, const Bench& bench);

/// A study compares methods on documents that are known to have one of the labels, as the theses did.
inline Query closed_world(std::size_t top) { return {.top = top, .always_assign = true}; }

/// As `evaluate` would, so that the figures are those of the file that ships.
Json test_model(const api::Classifier& classifier, const Bench& bench);

/// The first of those with the best validation. One that failed has none.
std::size_t best_validated(const Json& results);

}  // namespace pandect::study
