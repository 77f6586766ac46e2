#include "solver/lane_solver.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "solver/dual_terms.h"
#include "solver/resting.h"

#include "base/interruption.h"

namespace pandect {
namespace {

DualRow dual_row(const Example& example, const SolverOptions& options) {
    DualRow row;
    row.features = example.features;
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
        if ((example.member >> lane & 1) != 0) row.target.of[lane] = (example.positive >> lane & 1) != 0 ? 1 : -1;
    }
    const double squared_length = example.squared_length ? *example.squared_length : squared_norm(example.features);
    const DualTerms terms = dual_terms(squared_length, example.importance, options);
    row.diagonal = terms.diagonal;
    row.ceiling = terms.ceiling;
    row.step = terms.step;
    return row;
}

constexpr float longest_favoured_rest = 8;

float mean_movement(std::span<const DualRow> rows) {
    double sum = 0;
    for (const DualRow& row : rows) sum += row.movement;
    return static_cast<float>(sum / static_cast<double>(rows.size()));
}

/// A document that moved a third as much as the mean sits out three passes. Glasmachers and Dogan (2013) likewise
/// visit a coordinate as often as it has lately paid.
float rest_by_movement(const DualRow& row, float mean) {
    return row.movement > 0 ? std::min(mean / row.movement, longest_favoured_rest) : longest_favoured_rest;
}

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
        allow_interruption();
        order.clear();
        for (Id row = 0; row < rows_.size(); ++row) {
            if (visit_all || next_visit[row] <= pass) order.push_back(row);
        }
        random.shuffle(order);
        const bool settled = run_lane_pass(rows_, order, weights_, bias_) <= options.tolerance;
        if (settled && order.size() == rows_.size()) return;

        visit_all = settled;
        const float mean = options.favour_movers ? mean_movement(rows_) : 0;
        for (const Id row : order) {
            const float rest =
                options.favour_movers ? rest_by_movement(rows_[row], mean) : rest_by_clearance(rows_[row].clearance);
            next_visit[row] = next_visit_after(pass, rest);
        }
    }
}

/// For few documents it reads and clears only the features that they have, so a small node of a tree costs little.
std::vector<Hyperplane> LaneSolver::take_weights(std::size_t lanes, float prune) {
    std::size_t entries = 0;
    for (const DualRow& row : rows_) entries += row.features.size();
    const bool all = entries > feature_count_;
    std::vector<std::uint64_t> touched(feature_count_ / 64 + 1, all ? ~std::uint64_t{0} : 0);
    for (const DualRow& row : all ? std::span<DualRow>() : rows_) {
        for (const Entry& entry : row.features) touched[entry.index / 64] |= std::uint64_t{1} << (entry.index % 64);
    }
    drain_lanes(touched, weights_, prune, kept_);
    std::vector<Hyperplane> planes(lanes);
    for (std::size_t lane = 0; lane < lanes; ++lane) planes[lane] = {kept_[lane], bias_.of[lane]};
    for (SparseVector& list : kept_) list.clear();
    return planes;
}

}  // namespace pandect
