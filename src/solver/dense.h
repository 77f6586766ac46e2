#pragma once

#include <cstddef>
#include <span>

#include "base/sparse.h"

/// Dense arithmetic in which each sum has one order, so every instruction set, WebAssembly included, gives the same
/// bits.
namespace pandect {

/// Rows are padded to a multiple of this, which every vector width divides.
inline constexpr std::size_t dense_row_multiple = 16;

constexpr std::size_t padded_width(std::size_t columns) {
    return (columns + dense_row_multiple - 1) / dense_row_multiple * dense_row_multiple;
}

/// A matrix in any layout, so that transposing it costs nothing.
struct Strided {
    const float* cells;
    std::size_t rows;
    std::size_t columns;
    std::size_t row_step = columns;
    std::size_t column_step = 1;

    Strided transposed() const { return {cells, columns, rows, column_step, row_step}; }
};

/// Adds `left` times `right` to `sums`. Those two lie row by row, and their `width` is a padded one.
void add_product(const Strided& left, const float* right, std::size_t width, float* sums);

/// Adds the padded `addend`, times each entry's value, to the row of `rows` that the entry's index names.
void add_to_rows(SparseRow entries, std::span<const float> addend, float* rows);

}  // namespace pandect
