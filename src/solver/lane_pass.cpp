#include "solver/lane_pass.h"

#include <algorithm>
#include <limits>

// Highway compiles the rest of this file once for each instruction set, and picks one when the program runs.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/lane_pass.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pandect::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, lane_count>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::size_t width = hn::MaxLanes(tag);
constexpr std::size_t parts = lane_count / width;

Vector load(const Lanes& lanes, std::size_t part) { return hn::Load(tag, lanes.of + part * width); }
void store(Vector vector, Lanes& lanes, std::size_t part) { hn::Store(vector, tag, lanes.of + part * width); }

HWY_INLINE Vector add_scaled(Vector sum, float factor, Vector vector) {
    return hn::Add(sum, hn::Mul(hn::Set(tag, factor), vector));
}

/// Even and odd features are summed apart, so that an addition need not wait for the one before it.
HWY_INLINE void find_margins(SparseRow row, const Lanes* weights, const Lanes& bias, Vector* margins) {
    Vector odd[parts];
    for (std::size_t part = 0; part < parts; ++part) {
        margins[part] = load(bias, part);
        odd[part] = hn::Zero(tag);
    }
    std::size_t at = 0;
    for (; at + 1 < row.size(); at += 2) {
        for (std::size_t part = 0; part < parts; ++part) {
            margins[part] = add_scaled(margins[part], row[at].value, load(weights[row[at].index], part));
            odd[part] = add_scaled(odd[part], row[at + 1].value, load(weights[row[at + 1].index], part));
        }
    }
    for (std::size_t part = 0; part < parts; ++part) {
        if (at < row.size()) odd[part] = add_scaled(odd[part], row[at].value, load(weights[row[at].index], part));
        margins[part] = hn::Add(margins[part], odd[part]);
    }
}

HWY_INLINE void move_weights(SparseRow row, const Vector* changes, Lanes* weights, Lanes& bias) {
    for (const Entry entry : row) {
        Lanes& lanes = weights[entry.index];
        for (std::size_t part = 0; part < parts; ++part) {
            store(add_scaled(load(lanes, part), entry.value, changes[part]), lanes, part);
        }
    }
    for (std::size_t part = 0; part < parts; ++part) store(hn::Add(load(bias, part), changes[part]), bias, part);
}

/// Documents come in random order, which the processor cannot foresee.
HWY_INLINE void prefetch_features(SparseRow row) {
    constexpr std::size_t per_line = 64 / sizeof(Entry);
    for (std::size_t at = 0; at < std::min(row.size(), 16 * per_line); at += per_line) hwy::Prefetch(&row[at]);
}

}  // namespace

float run_pass(std::span<DualRow> rows, IdSpan order, std::span<Lanes> weights, Lanes& bias) {
    const Vector zero = hn::Zero(tag);
    const Vector far = hn::Set(tag, std::numeric_limits<float>::max());
    Lanes highest;
    Lanes lowest;
    for (std::size_t at = 0; at < order.size(); ++at) {
        if (at + 2 < order.size()) {
            hwy::Prefetch(&rows[order[at + 2]].alpha);
            hwy::Prefetch(&rows[order[at + 2]].target);
            hwy::Prefetch(&rows[order[at + 2]].features);
            prefetch_features(rows[order[at + 1]].features);
        }
        DualRow& row = rows[order[at]];
        Vector margins[parts];
        Vector changes[parts];
        find_margins(row.features, weights.data(), bias, margins);

        const Vector ceiling = hn::Set(tag, row.ceiling);
        Vector clearance = far;
        bool moved = false;
        for (std::size_t part = 0; part < parts; ++part) {
            const Vector alpha = load(row.alpha, part);
            const Vector target = load(row.target, part);
            const auto member = hn::Ne(target, zero);
            const Vector slack = hn::Sub(hn::Mul(target, margins[part]), hn::Set(tag, 1));
            const Vector gradient = hn::IfThenElseZero(member, add_scaled(slack, row.diagonal, alpha));
            const Vector next = hn::Min(hn::Max(add_scaled(alpha, -row.step, gradient), zero), ceiling);

            const auto moves = hn::Ne(next, alpha);
            const Vector projected = hn::IfThenElseZero(moves, gradient);
            store(hn::Max(load(highest, part), projected), highest, part);
            store(hn::Min(load(lowest, part), projected), lowest, part);
            clearance = hn::Min(clearance, hn::IfThenElse(member, hn::IfThenZeroElse(hn::Gt(next, zero), slack), far));

            store(next, row.alpha, part);
            changes[part] = hn::Mul(hn::Sub(next, alpha), target);
            moved |= !hn::AllFalse(tag, moves);
        }
        row.clearance = hn::ReduceMin(tag, clearance);
        if (moved) move_weights(row.features, changes, weights.data(), bias);
    }

    float spread = 0;
    for (std::size_t lane = 0; lane < lane_count; ++lane) spread = std::max(spread, highest.of[lane] - lowest.of[lane]);
    return spread;
}

}  // namespace pandect::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pandect {

HWY_EXPORT(run_pass);

float run_lane_pass(std::span<DualRow> rows, IdSpan order, std::span<Lanes> weights, Lanes& bias) {
    return HWY_DYNAMIC_DISPATCH(run_pass)(rows, order, weights, bias);
}

}  // namespace pandect
#endif
