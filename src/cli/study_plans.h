#pragma once

#include "cli/train_options.h"
#include "study/plan.h"

namespace pandect::cli {

/// The flags that say what a study compares.
struct StudyChoices {
    std::vector<std::string> methods;
    std::vector<std::string> features;
    std::string settings_file;
    std::size_t trials = 0;
    TrainingOptions training;  ///< What every candidate starts from.
    WordLists words;
    Settings network;  ///< What every network starts from.

    void add_options(CLI::App& command);

    /// Throws for any setting that `train` would refuse, before anything is trained.
    std::vector<study::RunPlan> plan(const study::StudyData& data) const;
};

}  // namespace pandect::cli
