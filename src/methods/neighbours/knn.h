#pragma once

#include "methods/method.h"

/// The nearest training documents, by Euclidean distance, vote for their labels.
namespace pandect {

struct KnnOptions : MethodOptions {
    using MethodOptions::MethodOptions;

    std::uint32_t neighbours = whole("neighbours", {1, 1000}, 3, "How many documents vote");
    bool uniform_votes = choice<bool>("votes", {"distance", "uniform"}, "By distance, nearer ones count more");
};

Fitted train_knn(const TrainingSet& data, const Settings& settings, const Workers& workers);
std::unique_ptr<Scorer> load_knn(ByteView bytes, const Schema& schema);

}  // namespace pandect
