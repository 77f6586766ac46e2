#pragma once

#include <functional>
#include <ostream>

#include "backends/cuda/device_scorer.h"
#include "model/training.h"

/// The parts of cuda_bench. Each prints Markdown, and returns whether the device agreed with the CPU.
namespace pandect::cuda {

struct Race {
    Device& device;
    Workers workers;
    LabelledTexts training;
    LabelledTexts test;
    double seconds;  ///< For each figure.
    /// Makes a rival for the linear kernels. Arguments are as for `upload_linear`.
    std::function<std::unique_ptr<DeviceScorer>(Device&, ByteView, Id)> upload_rival;
    std::ostream& report;
};

/// Trains on the CPU, with thresholds from the first test documents, and returns what `serialize` writes.
inline Bytes train_for(const LabelledTexts& training, const LabelledTexts& test, const TrainingOptions& options,
                       const Workers& workers) {
    constexpr std::size_t most_dev = 1000;
    const LabelledTexts dev = select_documents(test, first_ids(std::min(test.texts.size(), most_dev)));
    return serialize(train_model(training, dev, LabelTable::build(training.labels, {}), options, workers).parts);
}

/// Each weighting, narrow and wide beams, empty texts and tiny batches, which the races do not meet.
bool check_small_models(Device& device, std::ostream& report);

bool race_scoring(const Race& race, const std::string& method);
bool race_training(const Race& race);

}  // namespace pandect::cuda
