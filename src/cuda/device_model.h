#pragma once

#include "cuda/batch_scorer.h"
#include "model/model.h"

namespace pandect::cuda {

/// A model whose weights are on a device. The CPU still splits texts, counts their words, abstains and explains.
class DeviceModel {
public:
    /// Reads what `serialize` wrote. Throws unless there are kernels for its method.
    DeviceModel(Device& device, ByteView bytes, std::size_t batch_bytes = most_batch_bytes);

    /// What `Model::classify` gives for each text, but for rounding.
    std::vector<Prediction> classify(std::span<const std::string_view> texts, const Query& query,
                                     const Workers& workers);

    const Model& model() const { return model_; }
    BatchScorer& scorer() { return scorer_; }

private:
    void classify_part(std::span<const std::string_view> texts, const Query& query, const Workers& workers,
                       std::span<Prediction> predictions);

    Model model_;
    BatchScorer scorer_;
};

/// The scorer's own part of what `serialize` wrote.
ByteView scorer_in(ByteView model);

}  // namespace pandect::cuda
