#pragma once

#include <cstdint>
#include <span>

#include "solver/dense.h"

namespace pandect {

struct ScaledRow {
    const std::int8_t* values;
    float factor;
};

/// Adds each row, times its factor, to `sums`, whose size is a multiple of `dense_row_multiple`.
/// Each sum takes the rows in order, so every instruction set, WebAssembly included, gives the same bits.
void add_rows(std::span<const ScaledRow> rows, std::span<float> sums);

}  // namespace pandect
