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

HWY_INLINE Vector load(const Lanes& lanes, std::size_t part) { return hn::Load(tag, lanes.of + part * width); }
HWY_INLINE void store(Vector vector, Lanes& lanes, std::size_t part) {
    hn::Store(vector, tag, lanes.of + part * width);
}

HWY_INLINE Vector load(const CoarseLanes& lanes, std::size_t part) {
    const auto steps = hn::Load(hn::Rebind<std::int16_t, Tag>(), lanes.of + part * width);
    return hn::Mul(hn::ConvertTo(tag, hn::PromoteTo(hn::RebindToSigned<Tag>(), steps)),
                   hn::Set(tag, 1 / CoarseLanes::steps_in_one));
}
HWY_INLINE void store(Vector vector, CoarseLanes& lanes, std::size_t part) {
    const hn::Rebind<std::int16_t, Tag> shorts;
    const auto steps = hn::NearestInt(hn::Mul(vector, hn::Set(tag, CoarseLanes::steps_in_one)));
    hn::Store(hn::DemoteTo(shorts, steps), shorts, lanes.of + part * width);
}

HWY_INLINE auto lanes_in(LaneMask mask, std::size_t part) {
    const hn::RebindToUnsigned<Tag> words;
    const auto own_bits = hn::Shl(hn::Set(words, 1), hn::Iota(words, 0));
    return hn::RebindMask(tag, hn::TestBit(hn::Set(words, mask >> (part * width)), own_bits));
}

/// A document's products with weights of one kind.
template <typename Weights>
class Products {
public:
    void set(SparseRow row) {
        row_ = row;
        if constexpr (is_coarse) {
            fractions_.resize(std::max(fractions_.size(), row.size()));
            for (std::size_t at = 0; at < row.size(); ++at) {
                // No value is negative, so this rounds, and unlike lround it is done on vectors.
                const float raised = row[at].value * 32767 + 0.5F;
                fractions_[at] = static_cast<std::uint32_t>(static_cast<int>(raised)) * 0x10001;
            }
        }
    }

    /// Even and odd features are summed apart, so that an addition need not wait for the one before it.
    HWY_INLINE Weights dot(const Weights* weights) const {
        Packed even[count];
        Packed odd[count];
        for (std::size_t part = 0; part < count; ++part) even[part] = odd[part] = hn::Zero(Packing());
        const auto add_feature = [&](Packed* sums, std::size_t at) HWY_ATTR {
            for (std::size_t part = 0; part < count; ++part)
                sums[part] = add(sums[part], scaled(read(weights[row_[at].index], part), fractions_.data(), row_, at));
        };
        std::size_t at = 0;
        for (; at + 1 < row_.size(); at += 2) {
            add_feature(even, at);
            add_feature(odd, at + 1);
        }
        if (at < row_.size()) add_feature(even, at);
        Weights sums;
        for (std::size_t part = 0; part < count; ++part) write(add(even[part], odd[part]), sums, part);
        return sums;
    }

    HWY_INLINE void add_to(LaneModel<Weights>& model, const Lanes& changes) const {
        Weights rounded;
        for (std::size_t part = 0; part < parts; ++part) {
            store(load(changes, part), rounded, part);
            store(hn::Add(load(model.bias, part), load(changes, part)), model.bias, part);
        }
        Packed factors[count];
        for (std::size_t part = 0; part < count; ++part) factors[part] = read(rounded, part);
        // A vector's store may alias anything, so what the loop needs is copied first.
        Weights* const weights = model.weights.data();
        const std::uint32_t* const fractions = fractions_.data();
        const SparseRow row = row_;
        for (std::size_t at = 0; at < row.size(); ++at) {
            Weights& own = weights[row[at].index];
            Packed moved[count];
            for (std::size_t part = 0; part < count; ++part)
                moved[part] = add(read(own, part), scaled(factors[part], fractions, row, at));
            for (std::size_t part = 0; part < count; ++part) write(moved[part], own, part);
        }
    }

private:
    static constexpr bool is_coarse = std::is_same_v<Weights, CoarseLanes>;
    using Packing = hn::Repartition<std::conditional_t<is_coarse, std::int16_t, float>, Tag>;
    using Packed = hn::Vec<Packing>;
    static constexpr std::size_t count = lane_count / hn::MaxLanes(Packing());

    static HWY_INLINE Packed read(const Weights& lanes, std::size_t part) {
        return hn::Load(Packing(), lanes.of + part * (lane_count / count));
    }
    static HWY_INLINE void write(Packed vector, Weights& lanes, std::size_t part) {
        hn::Store(vector, Packing(), lanes.of + part * (lane_count / count));
    }

    static HWY_INLINE Packed add(Packed left, Packed right) {
        if constexpr (is_coarse) return hn::SaturatedAdd(left, right);
        return hn::Add(left, right);
    }

    static HWY_INLINE Packed scaled(Packed vector, const std::uint32_t* fractions, SparseRow row, std::size_t at) {
        if constexpr (is_coarse) {
            const auto twice = hn::Set(hn::RebindToUnsigned<Tag>(), fractions[at]);
            return hn::MulFixedPoint15(vector, hn::BitCast(Packing(), twice));
        } else {
            return hn::Mul(vector, hn::Set(tag, row[at].value));
        }
    }

    SparseRow row_;
    /// Each value in 15 bits, and twice over, since spreading 32 bits over a vector is only a load.
    std::vector<std::uint32_t> fractions_;
};

/// Documents come in random order, which the processor cannot foresee. Each is fetched in three steps.
template <typename Weights>
HWY_INLINE void prefetch_coming(std::span<const DualRow> rows, IdSpan coming, const Weights* weights) {
    if (coming.size() < 3) return;
    for (std::size_t at = 0; at < sizeof(DualRow); at += 64)
        hwy::Prefetch(reinterpret_cast<const char*>(&rows[coming[2]]) + at);
    const SparseRow second = rows[coming[1]].features;
    for (std::size_t at = 0; at < second.size(); at += 64 / sizeof(Entry)) hwy::Prefetch(&second[at]);
    // The common features come first, and are in the cache already.
    const SparseRow next = rows[coming[0]].features;
    for (const Entry entry : next.subspan(next.size() / 2)) hwy::Prefetch(&weights[entry.index]);
}

}  // namespace

template <typename Weights>
float run_pass(std::span<DualRow> rows, IdSpan order, float leniency, LaneModel<Weights>& model,
               std::span<LastVisit> visits) {
    const Vector zero = hn::Zero(tag);
    const Vector one = hn::Set(tag, 1);
    Products<Weights> products;
    Lanes highest;
    Lanes lowest;
    for (std::size_t at = 0; at < order.size(); ++at) {
        prefetch_coming(rows, order.subspan(at + 1), model.weights.data());
        DualRow& row = rows[order[at]];
        products.set(row.features);
        const Weights sums = products.dot(model.weights.data());

        Lanes changes;
        Vector movement = zero;
        Vector largest = zero;
        for (std::size_t part = 0; part < parts; ++part) {
            const Vector alpha = load(row.alpha, part);
            const Vector target = hn::IfThenElse(lanes_in(row.positive, part), one, hn::Neg(one));
            const Vector slack = hn::Sub(hn::Mul(target, hn::Add(load(sums, part), load(model.bias, part))), one);
            const auto counts = hn::And(lanes_in(row.member, part),
                                        hn::Or(hn::Gt(alpha, zero), hn::Lt(slack, hn::Set(tag, -leniency))));
            const Vector gradient =
                hn::IfThenElseZero(counts, hn::Add(slack, hn::Mul(hn::Set(tag, row.diagonal), alpha)));
            const Vector next =
                hn::Clamp(hn::Sub(alpha, hn::Mul(hn::Set(tag, row.step), gradient)), zero, hn::Set(tag, row.ceiling));

            const Vector projected = hn::IfThenElseZero(hn::Ne(next, alpha), gradient);
            store(hn::Max(load(highest, part), projected), highest, part);
            store(hn::Min(load(lowest, part), projected), lowest, part);

            store(next, row.alpha, part);
            store(hn::Mul(hn::Sub(next, alpha), target), changes, part);
            movement = hn::Max(movement, hn::Abs(hn::Sub(next, alpha)));
            largest = hn::Max(largest, next);
        }
        const LastVisit visit =
            visits[order[at]] = {hn::ReduceMax(tag, movement), !hn::AllTrue(tag, hn::Eq(largest, zero))};
        if (visit.movement > 0) products.add_to(model, changes);
    }

    float spread = 0;
    for (std::size_t lane = 0; lane < lane_count; ++lane) spread = std::max(spread, highest.of[lane] - lowest.of[lane]);
    return spread;
}

template <typename Weights>
void withdraw(const DualRow& row, LaneModel<Weights>& model) {
    Lanes changes;
    for (std::size_t part = 0; part < parts; ++part) {
        const Vector alpha = load(row.alpha, part);
        store(hn::IfThenElse(lanes_in(row.positive, part), hn::Neg(alpha), alpha), changes, part);
    }
    Products<Weights> products;
    products.set(row.features);
    products.add_to(model, changes);
}

template <typename Weights>
void drain(std::span<const std::uint64_t> features, std::span<Weights> weights, float prune,
           std::span<SparseVector, lane_count> lists) {
    const Vector least = hn::Set(tag, std::max(prune, std::numeric_limits<float>::denorm_min()));
    for (std::size_t word = 0; word < features.size(); ++word) {
        for (std::uint64_t bits = features[word]; bits != 0; bits &= bits - 1) {
            const auto feature = static_cast<Id>(word * 64 + hwy::Num0BitsBelowLS1Bit_Nonzero64(bits));
            if (feature >= weights.size()) return;
            Lanes lanes;
            std::uint64_t kept = 0;
            for (std::size_t part = 0; part < parts; ++part) {
                store(load(weights[feature], part), lanes, part);
                kept |= hn::BitsFromMask(tag, hn::Ge(hn::Abs(load(lanes, part)), least)) << (part * width);
            }
            for_each_bit(kept, 0, [&](std::size_t lane) { lists[lane].push_back({feature, lanes.of[lane]}); });
            weights[feature] = {};
        }
    }
}

}  // namespace pandect::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pandect {

template <typename Weights>
float LaneKernels<Weights>::run_pass(std::span<DualRow> rows, IdSpan order, float leniency, LaneModel<Weights>& model,
                                     std::span<LastVisit> visits) {
    HWY_EXPORT_T(Passes, run_pass<Weights>);
    return HWY_DYNAMIC_DISPATCH_T(Passes)(rows, order, leniency, model, visits);
}

template <typename Weights>
void LaneKernels<Weights>::withdraw(const DualRow& row, LaneModel<Weights>& model) {
    HWY_EXPORT_AND_DYNAMIC_DISPATCH_T(withdraw<Weights>)(row, model);
}

template <typename Weights>
void LaneKernels<Weights>::drain(std::span<const std::uint64_t> features, std::span<Weights> weights, float prune,
                                 std::span<SparseVector, lane_count> lists) {
    HWY_EXPORT_AND_DYNAMIC_DISPATCH_T(drain<Weights>)(features, weights, prune, lists);
}

template struct LaneKernels<Lanes>;
template struct LaneKernels<CoarseLanes>;

}  // namespace pandect
#endif
