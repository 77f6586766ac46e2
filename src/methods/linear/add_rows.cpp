#include "methods/linear/add_rows.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "methods/linear/add_rows.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pandect::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, dense_row_multiple>;
constexpr std::size_t width = hn::MaxLanes(Floats());

/// Adds so many vectors of each row, from `first` on, to sums that stay in registers meanwhile.
template <std::size_t Vectors>
void add_columns(std::span<const ScaledRow> rows, std::size_t first, float* sums) {
    const Floats floats;
    const hn::Rebind<std::int32_t, Floats> integers;
    const hn::Rebind<std::int8_t, Floats> bytes;
    hn::Vec<Floats> held[Vectors];
    for (std::size_t at = 0; at < Vectors; ++at) held[at] = hn::LoadU(floats, sums + first + at * width);
    for (const ScaledRow row : rows) {
        const auto factor = hn::Set(floats, row.factor);
        for (std::size_t at = 0; at < Vectors; ++at) {
            const auto values = hn::PromoteTo(integers, hn::LoadU(bytes, row.values + first + at * width));
            held[at] = hn::Add(held[at], hn::Mul(factor, hn::ConvertTo(floats, values)));
        }
    }
    for (std::size_t at = 0; at < Vectors; ++at) hn::StoreU(held[at], floats, sums + first + at * width);
}

void add_scaled_rows(std::span<const ScaledRow> all_rows, std::span<float> sums) {
    // Wide rows come a few at a time, so that the processor still sees each as a stream.
    const std::size_t batch = sums.size() <= 256 ? all_rows.size() : 8;
    for (std::size_t done = 0; done < all_rows.size(); done += batch) {
        const auto rows = all_rows.subspan(done, std::min(batch, all_rows.size() - done));
        std::size_t first = 0;
        const auto coming = all_rows.subspan(done + rows.size(), std::min(batch, all_rows.size() - done - rows.size()));
        for (; first + 4 * width <= sums.size(); first += 4 * width) {
            for (const ScaledRow row : coming.first(first % 64 == 0 ? coming.size() : 0))
                hwy::Prefetch(row.values + first);
            add_columns<4>(rows, first, sums.data());
        }
        const std::size_t left = (sums.size() - first) / width;
        if (left == 3) add_columns<3>(rows, first, sums.data());
        if (left == 2) add_columns<2>(rows, first, sums.data());
        if (left == 1) add_columns<1>(rows, first, sums.data());
    }
}

}  // namespace pandect::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pandect {

HWY_EXPORT(add_scaled_rows);

void add_rows(std::span<const ScaledRow> rows, std::span<float> sums) {
    HWY_DYNAMIC_DISPATCH(add_scaled_rows)(rows, sums);
}

}  // namespace pandect
#endif
