#pragma once

#include "api/native/training_files.h"
#include "eval/search.h"

/// src/study does this work, with the rest of the api.
namespace pandect::api {

struct StudyRequest {
    TrainingFiles files;
    std::string out;
    std::vector<std::string> methods;  ///< These two are left empty for what suits the corpus.
    std::vector<std::string> features;
    Settings settings;  ///< Each run starts from those that its method has.
    std::string search_file;
    std::size_t trials = 0;
    std::optional<std::uint32_t> folds;
    std::optional<std::uint32_t> few;
    std::vector<std::uint32_t> ranks{1, 3, 5};
    std::string page;  ///< These two are left empty for the installed ones.
    std::string python;
};

/// What `methods` and `features` may hold.
std::vector<std::string> study_methods();
std::vector<std::string> study_features();

struct StudyResult {
    std::vector<Cells> leaderboard;  ///< With its header.
    std::vector<std::string> remarks;
};

/// Compares the methods, and writes the report, the results and the models.
StudyResult run_study(const StudyRequest& request, const Caller& caller);

}  // namespace pandect::api
