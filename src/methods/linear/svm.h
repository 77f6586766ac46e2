#pragma once

#include "methods/folds.h"
#include "methods/solver_choices.h"

namespace pandect {

struct SvmOptions : HingeOptions {
    using HingeOptions::HingeOptions;

    bool one_vs_one = choice<bool>("strategy", {"one-vs-rest", "one-vs-one"}, "How classifiers divide the labels");
};

/// One classifier for each label that has a training document, against all other documents.
std::vector<Hyperplane> train_one_vs_rest(const TrainingSet& data, const SolverOptions& options, Seed seed,
                                          const Workers& workers);

void check_svm(const CorpusShape& corpus, const Settings& settings);
Fitted train_svm(const TrainingSet& data, const Settings& settings, const Workers& workers);

/// One against the rest, on the CPU. The folds cost far less than trainings of their own.
FittedWithFolds train_svm_and_folds(const TrainingSet& data, std::span<const Fold> folds, const Settings& settings,
                                    const Workers& workers);

}  // namespace pandect
