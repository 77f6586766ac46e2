#pragma once

#include <limits>

#include "backends/cuda/device.h"
#include "methods/method.h"

namespace pandect::cuda {

/// Solves the problems of the CPU's `train_one_vs_rest`. Documents come in another order, so the weights are close to
/// the CPU's but not the same.
/// Labels train in waves, whose dense weights take at most `most_bytes` and half of the device's free memory.
/// The result does not depend on the waves. Documents rest only by clearance, whatever `favour_movers` says.
std::vector<Hyperplane> train_one_vs_rest(Device& device, const TrainingSet& data, const SolverOptions& options,
                                          Seed seed, std::size_t most_bytes = std::numeric_limits<std::size_t>::max());

LinearTrainer train_on(std::shared_ptr<Device> device);

}  // namespace pandect::cuda
