#pragma once

#include "backends/cuda/device.h"

/// The first GPU that CUDA shows, for the caller to delete. Throws if there is none. The name is plain for `dlsym`.
extern "C" __attribute__((visibility("default"))) pandect::cuda::Device* pandect_open_gpu();
