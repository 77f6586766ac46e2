#pragma once

#include <mutex>

#include "backends/cuda/batch_scorer.h"
#include "methods/method.h"

namespace pandect::cuda {

/// A model's scorer with its weights on a device. The CPU still splits texts, counts their words and explains.
class ScorerOnDevice : public Scorer {
public:
    ScorerOnDevice(std::shared_ptr<Device> device, std::unique_ptr<const Scorer> on_cpu, const Vectorizer& vectorizer,
                   std::unique_ptr<DeviceScorer> kernels, std::size_t batch_bytes)
        : device_(std::move(device)),
          on_cpu_(std::move(on_cpu)),
          batches_(*device_, vectorizer, std::move(kernels), batch_bytes) {}

    std::vector<Margins> score_batch(Batch documents, const Wanted& wanted) const override;

    std::vector<TermWeights> explain(const Document& document, IdSpan labels) const override {
        return on_cpu_->explain(document, labels);
    }

    std::vector<float> score_labels(Batch parts, IdSpan labels, float absent) const override {
        return on_cpu_->score_labels(parts, labels, absent);
    }

    /// The device weighs them.
    SparseVector features_of(const Words& words, const Vectorizer& vectorizer) const override {
        return vectorizer.count(words);
    }

    std::size_t batch_size() const override { return 4096; }

protected:
    std::vector<Margins> score_counts(std::span<const SparseVector> counts, const Wanted& wanted) const;

private:
    std::shared_ptr<Device> device_;
    std::unique_ptr<const Scorer> on_cpu_;
    /// Threads take turns, and prepare their next batch meanwhile.
    mutable std::mutex turn_;
    mutable BatchScorer batches_;
};

/// Throws unless there are kernels for the method.
std::unique_ptr<DeviceScorer> upload_scorer(Device& device, std::string_view method, ByteView stored,
                                            const Vectorizer& vectorizer, Id labels);

/// For `Model`, which then gives the answers that it would on the CPU, but for rounding.
Accelerator score_on(std::shared_ptr<Device> device, std::size_t batch_bytes = most_batch_bytes);

}  // namespace pandect::cuda
