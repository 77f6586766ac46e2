#pragma once

#include "eval/metrics.h"
#include "eval/search.h"
#include "io/network_trainer.h"
#include "study/study_data.h"
#include "study/study_folder.h"

namespace pandect::study {

struct Candidate {
    Settings settings;
    TrainingOptions options;
};

/// One line of the leaderboard: a method on one kind of features, and the settings to choose from.
struct RunPlan {
    std::string method;
    std::string features;
    std::vector<Candidate> candidates;
    std::optional<Settings> network;  ///< For a method that Python trains: the flags that each candidate adds to.

    std::string name() const { return method + "-" + features; }
    std::string model_place() const { return "models/" + name() + ".pandect"; }
};

/// What all runs of a study share.
struct Bench {
    const StudyData& data;
    const StudyFolder& folder;
    MetricOptions metrics;
    Card card;
    Seed seed;
    Workers workers;
    Warn tell;  ///< Of progress.
    NetworkTrainer trainer;
};

}  // namespace pandect::study
