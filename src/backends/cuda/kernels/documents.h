#pragma once

#include <cstdint>

#include "base/sparse.h"

namespace pandect::cuda {

/// A batch of sparse rows in device memory.
///
/// Scoring reads the values in fixed point, as `amounts` of their row's unit. Shared memory adds integers atomically
/// in one instruction, where floats need a loop, and an integer sum is the same in whatever order threads arrive.
struct Documents {
    Id count;
    Id entries;
    const Id* starts;  ///< Of each row, and then the number of entries.
    Id* features;
    float* values;
    std::int32_t* amounts;
    float* units;
};

}  // namespace pandect::cuda
