#pragma once

#include "methods/method.h"

/// Multinomial naive Bayes. A label whose log-probability lies `gap` below the best has the margin -ln(1 + gap) / 5:
/// the gaps grow with a text's length, and are far too sure as they are.
namespace pandect {

struct NaiveBayesOptions : MethodOptions {
    using MethodOptions::MethodOptions;

    float smoothing = number("smoothing", {0, 1e6}, 0.01, "Added to every count");
};

void check_naive_bayes(const CorpusShape& corpus, const Settings& settings);
Fitted train_naive_bayes(const TrainingSet& data, const Settings& settings, const Workers& workers);
std::unique_ptr<Scorer> load_naive_bayes(ByteView bytes, const Schema& schema);

}  // namespace pandect
