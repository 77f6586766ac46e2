#pragma once

#include <filesystem>
#include <memory>

#include "backends/cuda/device.h"

namespace pandect::cuda {

/// Loads the CUDA module and opens the first GPU. Throws, saying which is missing, if either is.
std::unique_ptr<Device> open_gpu(const std::filesystem::path& module_file);

}  // namespace pandect::cuda
