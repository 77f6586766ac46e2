#pragma once

#include "backends/cuda/buffer.h"
#include "features/vectorizer.h"

namespace pandect::cuda {

/// The memory behind `Documents`, and the vectorizer's part in filling it.
class DocumentBuffer {
public:
    DocumentBuffer(Device& device, const Vectorizer& vectorizer);

    static std::size_t bytes_for(SparseRow counts) {
        return counts.size() * (sizeof(Entry) + 3 * sizeof(Id)) + 2 * sizeof(Id);
    }

    /// Takes one or more results of `Vectorizer::count`.
    void upload(std::span<const SparseVector> counts);
    Documents weigh();

private:
    Device& device_;
    Buffer<float> idf_;
    Buffer<FeatureRange> ranges_;
    Buffer<Entry> counts_{device_};
    Buffer<Id> starts_{device_};
    Buffer<Id> features_{device_};
    Buffer<float> values_{device_};
    Buffer<std::int32_t> amounts_{device_};
    Buffer<float> units_{device_};
    WeighTerms kernel_;
};

}  // namespace pandect::cuda
