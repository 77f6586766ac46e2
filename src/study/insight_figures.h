#pragma once

#include "base/json.h"
#include "methods/method.h"

namespace pandect::study {

/// The fields of a run that only some methods have.
Json insight_figures(const Insight& insight, const Vectorizer& vectorizer);

}  // namespace pandect::study
