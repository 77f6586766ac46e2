#include "methods/linear/add_rows.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "methods/linear/add_rows.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pandect::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void add_scaled_rows(std::span<const ScaledRow> rows, std::span<float> sums) {
    const hn::CappedTag<float, dense_row_multiple> floats;
    const hn::Rebind<std::int32_t, decltype(floats)> integers;
    const hn::Rebind<std::int8_t, decltype(floats)> bytes;
    for (const ScaledRow row : rows) {
        const auto factor = hn::Set(floats, row.factor);
        for (std::size_t at = 0; at < sums.size(); at += hn::Lanes(floats)) {
            const auto values = hn::ConvertTo(floats, hn::PromoteTo(integers, hn::LoadU(bytes, row.values + at)));
            hn::StoreU(hn::Add(hn::LoadU(floats, &sums[at]), hn::Mul(factor, values)), floats, &sums[at]);
        }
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
