#pragma once

#include "base/json.h"
#include "eval/metrics.h"
#include "study/study_data.h"

namespace pandect::study {

/// What the report says of one model's answers for the test documents. Its "right" has a 1 or a 0 for each.
Json test_figures(std::span<const Judgement> answers, const StudyData& data, const MetricOptions& options, Seed seed,
                  const Workers& workers);

}  // namespace pandect::study
