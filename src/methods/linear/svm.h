#pragma once

#include "methods/method.h"

namespace pandect {

/// One classifier for each label that has a training document, against all other documents.
std::vector<Hyperplane> train_one_vs_rest(const TrainingSet& data, const SolverOptions& options, Seed seed,
                                          const Workers& workers);

Fitted train_svm(const TrainingSet& data, const MethodSettings& settings, const Workers& workers);
std::unique_ptr<Scorer> load_svm(ByteView bytes, const Schema& schema);

}  // namespace pandect
