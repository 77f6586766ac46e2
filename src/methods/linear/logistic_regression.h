#pragma once

#include "methods/solver_choices.h"

namespace pandect {

struct LogisticOptions : LinearOptions {
    explicit LogisticOptions(const Settings& given)
        : LinearOptions(given, {{"tolerance", "0.0001"}, {"passes", "100"}}) {}

    bool multinomial = choice<bool>("strategy", {"one-vs-rest", "multinomial"}, "How classifiers divide the labels");
};

void check_logistic(const CorpusShape& corpus, const Settings& settings);

/// Minimises ½|w|² + C Σ log loss, for each label alone or over a softmax. Biases are not penalised.
Fitted train_logistic(const TrainingSet& data, const Settings& settings, const Workers& workers);

}  // namespace pandect
