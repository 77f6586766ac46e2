#pragma once

#include "backends/cuda/device_scorer.h"

namespace pandect::cuda {

/// The library's way to do what `upload_linear` does: sparse documents times dense float weights, with cusparseSpMM.
std::unique_ptr<DeviceScorer> upload_for_cusparse(Device& device, ByteView scorer, Id feature_count);

}  // namespace pandect::cuda
