#pragma once

#include "study/plan.h"

namespace pandect::study {

/// Does every run that suits the corpus, and returns the report's corpus, runs, winner, pairs and failures.
/// A run that fails is named in a warning, and the others go on. Throws if none is left.
Json conduct(std::vector<RunPlan> plans, const Bench& bench);

/// The page that draws a study. Throws if it is missing, so read it before the work starts.
std::string read_report_page(const std::string& path);

/// Writes results.json and report.html.
void write_results(const Json& study, std::string page, const StudyFolder& folder);

}  // namespace pandect::study
