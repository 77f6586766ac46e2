#pragma once

#include "backends/cuda/device_scorer.h"
#include "backends/cuda/document_buffer.h"
#include "backends/cuda/list_buffer.h"

namespace pandect::cuda {

/// This fills any GPU, and keeps the entries and blocks of a batch within 31 bits.
inline constexpr std::size_t most_batch_bytes = std::size_t{2} << 30;

/// From documents' counts to their best labels: weighting, scoring and selection, all on the device.
class BatchScorer {
public:
    /// A batch takes at most `batch_bytes` of device memory and half of what is free, unless one document needs more.
    BatchScorer(Device& device, const Vectorizer& vectorizer, std::unique_ptr<DeviceScorer> scorer,
                std::size_t batch_bytes = most_batch_bytes);

    /// What `Scorer::score_batch` gives, for any number of results of `Vectorizer::count`.
    LabelLists score(std::span<const SparseVector> counts, const Wanted& wanted);

    /// Scores the last batch again and leaves the results on the device. It lets a benchmark leave out transfers.
    void repeat(const Wanted& wanted);
    /// How many of the first documents make one batch.
    std::size_t batch_size(std::span<const SparseVector> counts) const;

private:
    LabelLists score_batch(std::span<const SparseVector> counts, const Wanted& wanted);

    Device& device_;
    DocumentBuffer documents_;
    std::unique_ptr<DeviceScorer> scorer_;
    ListBuffer best_;
    std::size_t batch_bytes_;
};

}  // namespace pandect::cuda
