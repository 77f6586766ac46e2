#pragma once

#include "methods/method.h"

namespace pandect {

/// Parabel (Prabhu et al., 2018) and Bonsai (Khandagale et al., 2020) are two settings of one label tree.
Fitted train_parabel(const TrainingSet& data, const MethodSettings& settings, const Workers& workers);
Fitted train_bonsai(const TrainingSet& data, const MethodSettings& settings, const Workers& workers);

std::unique_ptr<Scorer> load_label_trees(ByteView bytes, const Schema& schema);

}  // namespace pandect
