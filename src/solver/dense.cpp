#include "solver/dense.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/dense.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pandect::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, dense_row_multiple>;
constexpr Floats floats;
constexpr std::size_t lanes = hn::MaxLanes(floats);

/// A tile of the sums stays in registers while it takes all its terms.
template <std::size_t Rows, std::size_t Vectors>
HWY_INLINE void add_tile(const Strided& left, std::size_t first_row, const float* right, std::size_t width,
                         float* sums) {
    sums += first_row * width;
    hn::Vec<Floats> held[Rows][Vectors];
    for (std::size_t row = 0; row < Rows; ++row) {
        for (std::size_t at = 0; at < Vectors; ++at) held[row][at] = hn::LoadU(floats, sums + row * width + at * lanes);
    }
    const float* factors = left.cells + first_row * left.row_step;
    for (std::size_t term = 0; term < left.columns; ++term) {
        for (std::size_t row = 0; row < Rows; ++row) {
            const auto factor = hn::Set(floats, factors[term * left.column_step + row * left.row_step]);
            for (std::size_t at = 0; at < Vectors; ++at) {
                const auto values = hn::LoadU(floats, right + term * width + at * lanes);
                held[row][at] = hn::Add(held[row][at], hn::Mul(factor, values));
            }
        }
    }
    for (std::size_t row = 0; row < Rows; ++row) {
        for (std::size_t at = 0; at < Vectors; ++at) hn::StoreU(held[row][at], floats, sums + row * width + at * lanes);
    }
}

template <std::size_t Rows>
HWY_INLINE void add_band(const Strided& left, std::size_t first_row, const float* right, std::size_t width,
                         float* sums) {
    // Narrow vectors always divide the width so.
    constexpr std::size_t vectors = lanes <= 4 ? 4 : 2;
    std::size_t column = 0;
    for (; column + vectors * lanes <= width; column += vectors * lanes)
        add_tile<Rows, vectors>(left, first_row, right + column, width, sums + column);
    if constexpr (vectors * lanes > dense_row_multiple) {
        if (column < width) add_tile<Rows, 1>(left, first_row, right + column, width, sums + column);
    }
}

}  // namespace

void add_tiles(const Strided& left, const float* right, std::size_t width, float* sums) {
    constexpr std::size_t band = lanes <= 4 ? 2 : 4;
    std::size_t row = 0;
    for (; row + band <= left.rows; row += band) add_band<band>(left, row, right, width, sums);
    for (; row < left.rows; ++row) add_band<1>(left, row, right, width, sums);
}

void add_to_each(SparseRow entries, std::span<const float> addend, float* rows) {
    for (const auto [row, factor] : entries) {
        float* sums = rows + row * addend.size();
        for (std::size_t at = 0; at < addend.size(); at += lanes) {
            const auto term = hn::Mul(hn::Set(floats, factor), hn::LoadU(floats, &addend[at]));
            hn::StoreU(hn::Add(hn::LoadU(floats, sums + at), term), floats, sums + at);
        }
    }
}

}  // namespace pandect::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pandect {

HWY_EXPORT(add_tiles);
HWY_EXPORT(add_to_each);

void add_product(const Strided& left, const float* right, std::size_t width, float* sums) {
    HWY_DYNAMIC_DISPATCH(add_tiles)(left, right, width, sums);
}

void add_to_rows(SparseRow entries, std::span<const float> addend, float* rows) {
    HWY_DYNAMIC_DISPATCH(add_to_each)(entries, addend, rows);
}

}  // namespace pandect
#endif
