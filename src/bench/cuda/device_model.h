#pragma once

#include "backends/cuda/scorer_on_device.h"
#include "base/flat.h"
#include "model_generated.h"

namespace pandect::cuda {

/// The scorer's own part of what `serialize` wrote.
inline ByteView scorer_in(ByteView model) { return view_of(verified_root<stored::Model>(model, "layout").scorer()); }

/// The kernels of a model on the CPU, for a benchmark to drive by itself.
inline BatchScorer kernels_for(Device& device, const Model& model, ByteView bytes,
                               std::size_t batch_bytes = most_batch_bytes) {
    auto kernels = upload_scorer(device, model.method(), scorer_in(bytes), model.vectorizer(), model.labels().size());
    return {device, model.vectorizer(), std::move(kernels), batch_bytes};
}

/// A model on a device that outlives it.
inline Model model_on(Device& device, ByteView bytes) {
    return Model(bytes, score_on({&device, [](Device*) {}}));
}

}  // namespace pandect::cuda
