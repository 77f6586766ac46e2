#pragma once

#include "api/native/study.h"
#include "study/plan.h"

namespace pandect::study {

/// The runs that the request asks for. Throws for any setting that `train` would refuse, before anything is trained.
std::vector<RunPlan> plan_runs(const api::StudyRequest& request, const StudyData& data, Seed seed);

}  // namespace pandect::study
