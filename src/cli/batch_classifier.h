#pragma once

#include <optional>

#include "cli/model_choice.h"
#include "cuda/device_model.h"

namespace pandect::cli {

void add_device_option(CLI::App& command, std::string& device);

/// The chosen model on the chosen device.
class BatchClassifier {
public:
    BatchClassifier(const ModelChoice& choice, std::string_view device);

    std::vector<Prediction> classify(std::span<const CorpusRow> rows, const Query& query, const Workers& workers);

    const Model& model() const { return on_gpu_ ? on_gpu_->model() : on_cpu_->model(); }
    bool runs_network() const { return model().neural() != nullptr || (on_cpu_ && on_cpu_->fusion() != nullptr); }
    /// Both are null on the CPU.
    const cuda::Device* gpu() const { return gpu_.get(); }
    cuda::BatchScorer* gpu_scorer() { return on_gpu_ ? &on_gpu_->scorer() : nullptr; }

private:
    std::optional<Classifier> on_cpu_;
    std::unique_ptr<cuda::Device> gpu_;
    std::optional<cuda::DeviceModel> on_gpu_;
};

}  // namespace pandect::cli
