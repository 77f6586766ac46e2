#include "backends/cuda/scorer_on_device.h"

#include "base/error.h"

namespace pandect::cuda {

std::vector<Margins> ScorerOnDevice::score_batch(Batch documents, const Wanted& wanted) const {
    std::vector<SparseVector> counts;
    counts.reserve(documents.size());
    for (const Document& document : documents) counts.emplace_back(document.features.begin(), document.features.end());
    const std::scoped_lock lock(turn_);
    return batches_.score(counts, wanted);
}

std::unique_ptr<DeviceScorer> upload_scorer(Device& device, std::string_view method, ByteView stored,
                                            const Vectorizer& vectorizer, Id labels) {
    const Id features = vectorizer.feature_count();
    if (method == "svm" || method == "logistic") return upload_linear(device, stored, features);
    if (method == "parabel" || method == "bonsai") return upload_label_trees(device, stored, features, labels);
    throw Error("CUDA runs svm, logistic, parabel and bonsai models, and this one's method is " + std::string(method));
}

Accelerator score_on(std::shared_ptr<Device> device, std::size_t batch_bytes) {
    return [device = std::move(device), batch_bytes](std::unique_ptr<const Scorer> own, std::string_view method,
                                                     ByteView stored, const Schema& schema) {
        auto kernels = upload_scorer(*device, method, stored, schema.vectorizer, schema.labels.size());
        return std::make_unique<ScorerOnDevice>(device, std::move(own), schema.vectorizer, std::move(kernels),
                                                batch_bytes);
    };
}

}  // namespace pandect::cuda
