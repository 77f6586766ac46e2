#include "backends/cuda/scorer_on_device.h"

#include "base/error.h"
#include "methods/auto/auto.h"

namespace pandect::cuda {
namespace {

/// `auto` hands on features that the CPU has weighed, since it scores the parts of a text from them.
class FirstStageOnDevice final : public ScorerOnDevice {
public:
    FirstStageOnDevice(std::shared_ptr<Device> device, std::unique_ptr<const Scorer> on_cpu,
                       const Vectorizer& vectorizer, std::unique_ptr<DeviceScorer> kernels, std::size_t batch_bytes)
        : ScorerOnDevice(std::move(device), std::move(on_cpu), vectorizer, std::move(kernels), batch_bytes),
          vectorizer_(vectorizer) {}

    std::vector<Margins> score_batch(Batch documents, const Wanted& wanted) const override {
        std::vector<SparseVector> counts;
        counts.reserve(documents.size());
        for (const Document& document : documents) counts.push_back(vectorizer_.count(document.words));
        return score_counts(counts, wanted);
    }

    /// The margin of every label comes back, and is held until its document is re-ranked.
    std::size_t batch_size() const override { return 512; }

private:
    const Vectorizer& vectorizer_;
};

template <typename OnDevice>
Accelerator uploading(std::shared_ptr<Device> device, std::size_t batch_bytes) {
    return [device = std::move(device), batch_bytes](std::unique_ptr<const Scorer> own, std::string_view method,
                                                     ByteView stored, const Schema& schema) {
        auto kernels = upload_scorer(*device, method, stored, schema.vectorizer, schema.labels.size());
        return std::make_unique<OnDevice>(device, std::move(own), schema.vectorizer, std::move(kernels), batch_bytes);
    };
}

}  // namespace

std::vector<Margins> ScorerOnDevice::score_batch(Batch documents, const Wanted& wanted) const {
    std::vector<SparseVector> counts;
    counts.reserve(documents.size());
    for (const Document& document : documents) counts.emplace_back(document.features.begin(), document.features.end());
    return score_counts(counts, wanted);
}

std::vector<Margins> ScorerOnDevice::score_counts(std::span<const SparseVector> counts, const Wanted& wanted) const {
    const std::scoped_lock lock(turn_);
    return batches_.score(counts, wanted);
}

std::unique_ptr<DeviceScorer> upload_scorer(Device& device, std::string_view method, ByteView stored,
                                            const Vectorizer& vectorizer, Id labels) {
    const Id features = vectorizer.feature_count();
    if (method == "svm" || method == "logistic") return upload_linear(device, stored, features);
    if (method == "parabel" || method == "bonsai") return upload_label_trees(device, stored, features, labels);
    throw Error("CUDA runs auto, svm, logistic, parabel and bonsai models, and this one's method is " +
                std::string(method));
}

Accelerator score_on(std::shared_ptr<Device> device, std::size_t batch_bytes) {
    return [device = std::move(device), batch_bytes](std::unique_ptr<const Scorer> own, std::string_view method,
                                                     ByteView stored, const Schema& schema) {
        if (method == "auto") return load_auto_with(stored, schema, uploading<FirstStageOnDevice>(device, batch_bytes));
        return uploading<ScorerOnDevice>(device, batch_bytes)(std::move(own), method, stored, schema);
    };
}

}  // namespace pandect::cuda
