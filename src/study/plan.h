#pragma once

#include "api/native/network_request.h"
#include "eval/metrics.h"
#include "eval/search.h"
#include "study/study_data.h"
#include "study/study_folder.h"

namespace pandect::study {

struct Candidate {
    Settings settings;        ///< Those that the search chose.
    TrainingOptions options;  ///< With the study's own too. A network has only their `method` and `settings`.
};

/// One line of the leaderboard: a method on one kind of features, and the settings to choose from.
struct RunPlan {
    std::string method;
    std::string features;
    std::vector<Candidate> candidates;
    bool is_network = false;

    std::string name() const { return method + "-" + features; }
    std::string model_place() const { return "models/" + name() + ".pandect"; }
};

/// What all runs of a study share.
struct Bench {
    const StudyData& data;
    const StudyFolder& folder;
    MetricOptions metrics;
    Seed seed;
    const api::Caller& caller;
    NetworkTrainer trainer;
};

}  // namespace pandect::study
