#pragma once

#include "base/json.h"
#include "study/study_data.h"

namespace pandect::study {

/// What the report says of the documents themselves.
Json corpus_figures(const StudyData& data, Seed seed, const Workers& workers);

}  // namespace pandect::study
