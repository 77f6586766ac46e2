#include "solver/lane_solver.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "base/error.h"

namespace pandect {
namespace {

DualRow dual_row(const Example& example, const SolverOptions& options) {
    DualRow row;
    row.features = example.features;
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
        if ((example.member >> lane & 1) != 0) row.target.of[lane] = (example.positive >> lane & 1) != 0 ? 1 : -1;
    }
    const bool squared = options.loss == Loss::squared_hinge;
    const float cost = options.cost * example.importance;
    row.diagonal = squared ? 0.5F / cost : 0;
    row.ceiling = squared ? std::numeric_limits<float>::max() : cost;
    row.step = static_cast<float>(1 / (squared_norm(example.features) + 1 + row.diagonal));
    return row;
}

/// A document that lies clear of every margin sits out one pass for each so much clearance.
constexpr float clearance_per_rest = 0.02F;
constexpr float longest_rest = 4;

}  // namespace

void SolverOptions::validate() const {
    if (!(cost > 0) || !std::isfinite(cost)) throw Error("the cost must be a number above 0");
    if (!(tolerance >= 0) || !(prune >= 0)) throw Error("the tolerance and the pruning cut must not be negative");
    if (max_passes == 0) throw Error("the solver needs at least one pass");
}

std::vector<Hyperplane> LaneSolver::solve(std::span<const Example> examples, std::size_t lanes,
                                          const SolverOptions& options, Seed seed) {
    weights_.resize(feature_count_);
    bias_ = {};
    rows_.clear();
    for (const Example& example : examples) rows_.push_back(dual_row(example, options));
    descend(options, seed);
    return take_weights(lanes, options.prune);
}

void LaneSolver::descend(const SolverOptions& options, Seed seed) {
    Random random(seed);
    std::vector<std::uint32_t> next_visit(rows_.size());
    Ids order;
    bool visit_all = true;
    for (std::uint32_t pass = 0; pass < options.max_passes; ++pass) {
        order.clear();
        for (Id row = 0; row < rows_.size(); ++row) {
            if (visit_all || next_visit[row] <= pass) order.push_back(row);
        }
        random.shuffle(order);
        const bool settled = run_lane_pass(rows_, order, weights_, bias_) <= options.tolerance;
        if (settled && order.size() == rows_.size()) return;

        visit_all = settled;
        for (const Id row : order) {
            const float rest = std::clamp(rows_[row].clearance / clearance_per_rest, 0.0F, longest_rest);
            next_visit[row] = pass + 1 + std::min(static_cast<std::uint32_t>(rest), pass + 1);
        }
    }
}

/// Reads and clears only the features that the documents have, so a small node of a tree costs little.
std::vector<Hyperplane> LaneSolver::take_weights(std::size_t lanes, float prune) {
    std::vector<std::uint64_t> touched(feature_count_ / 64 + 1);
    for (const DualRow& row : rows_) {
        for (const Entry& entry : row.features) touched[entry.index / 64] |= std::uint64_t{1} << (entry.index % 64);
    }
    std::vector<Hyperplane> planes(lanes);
    for (std::size_t word = 0; word < touched.size(); ++word) {
        for (std::uint64_t bits = touched[word]; bits != 0; bits &= bits - 1) {
            const auto feature = static_cast<Id>(word * 64 + static_cast<unsigned>(std::countr_zero(bits)));
            const Lanes weights = std::exchange(weights_[feature], {});
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                const float weight = weights.of[lane];
                if (weight != 0 && std::abs(weight) >= prune) planes[lane].weights.push_back({feature, weight});
            }
        }
    }
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        planes[lane].bias = bias_.of[lane];
        planes[lane].weights.shrink_to_fit();
    }
    return planes;
}

}  // namespace pandect
