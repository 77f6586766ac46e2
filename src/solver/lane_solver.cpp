#include "solver/lane_solver.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/interruption.h"
#include "solver/dual_terms.h"
#include "solver/resting.h"

namespace pandect {
namespace {

DualRow dual_row(const Example& example, const SolverOptions& options) {
    const double squared_length = example.squared_length ? *example.squared_length : squared_norm(example.features);
    const auto [diagonal, ceiling, step] = dual_terms(squared_length, example.importance, options);
    return {{}, example.features, example.member, example.positive & example.member, diagonal, ceiling, step};
}

/// The passes that look at every document. Between them, only the positive ones and those in use are visited.
/// A fold begins with the right ones in use, so it is checked only if it has passes to spare.
bool is_a_check(std::uint32_t pass, std::uint32_t passes, bool is_a_fold) {
    return pass % 10 == 9 || (is_a_fold ? pass == 1 && passes > 3 : pass == 0 || pass == 3);
}

/// A document that moved a third as much as the mean sits out three passes. Glasmachers and Dogan (2013) likewise
/// visit a coordinate as often as it has lately paid.
float rest_by_movement(const LastVisit& visit, float mean) {
    constexpr float longest = 8;
    return visit.movement > 0 ? std::min(mean / visit.movement, longest) : longest;
}

/// Dual coordinate descent on some of the rows.
template <typename Weights>
struct DualDescent {
    std::span<DualRow> rows;
    LaneModel<Weights>& model;
    const SolverOptions& options;
    Random random;
    Ids members = first_ids(rows.size());
    std::vector<LastVisit> visits = std::vector<LastVisit>(rows.size());
    std::vector<std::uint32_t> next_visits = std::vector<std::uint32_t>(rows.size());
    Ids order;

    /// Returns whether those that were visited had settled.
    template <typename IsDue>
    bool run_pass(const IsDue& is_due) {
        allow_interruption();
        order.clear();
        std::ranges::copy_if(members, std::back_inserter(order), is_due);
        random.shuffle(order);
        return LaneKernels<Weights>::run_pass(rows, order, options.tolerance / 2, model, visits) <= options.tolerance;
    }

    /// The positive rows and a few others give rough weights, so that the first check already finds the hard negatives.
    void warm_up() {
        constexpr std::size_t one_in = 20;
        for (const Id row : members) visits[row].is_in_use = rows[row].positive != 0;
        if (2 * std::ranges::count(visits, true, &LastVisit::is_in_use) > std::ssize(members)) return;
        for (int pass = 0; pass < 2; ++pass)
            run_pass([&](Id row) { return visits[row].is_in_use || random.below(one_in) == 0; });
    }

    void run(std::uint32_t passes, bool is_a_fold) {
        bool has_settled = false;
        for (std::uint32_t pass = 0; pass < passes; ++pass) {
            const bool visits_all = has_settled || (!options.favour_movers && is_a_check(pass, passes, is_a_fold));
            has_settled = run_pass([&](Id row) { return visits_all || is_due(row, pass); });
            if (has_settled && order.size() == members.size()) return;
            if (options.favour_movers) rest_the_steady(pass);
        }
    }

    bool is_due(Id row, std::uint32_t pass) const {
        return options.favour_movers ? next_visits[row] <= pass : visits[row].is_in_use || rows[row].positive != 0;
    }

    void rest_the_steady(std::uint32_t pass) {
        double sum = 0;
        for (const LastVisit& visit : visits) sum += visit.movement;
        const auto mean = static_cast<float>(sum / static_cast<double>(visits.size()));
        for (const Id row : order) next_visits[row] = next_visit_after(pass, rest_by_movement(visits[row], mean));
    }

    /// `places` rise.
    void leave_out(IdSpan places) {
        for (const Id row : places) {
            if (visits[row].is_in_use) LaneKernels<Weights>::withdraw(rows[row], model);
        }
        Ids rest;
        std::ranges::set_difference(members, places, std::back_inserter(rest));
        members = std::move(rest);
    }
};

/// For few documents only the features that they have are read and cleared, so a small node of a tree costs little.
std::vector<std::uint64_t> features_to_drain(std::span<const Example> examples, Id feature_count) {
    std::size_t entries = 0;
    for (const Example& example : examples) entries += example.features.size();
    const bool all = entries > feature_count;
    std::vector<std::uint64_t> touched(feature_count / 64 + 1, all ? ~std::uint64_t{0} : 0);
    for (const Example& example : examples.first(all ? 0 : examples.size())) {
        for (const Entry& entry : example.features) touched[entry.index / 64] |= std::uint64_t{1} << (entry.index % 64);
    }
    return touched;
}

}  // namespace

void SolverOptions::validate() const {
    if (!(cost > 0) || !std::isfinite(cost)) throw Error("the cost must be a number above 0");
    if (!(tolerance >= 0) || !(prune >= 0)) throw Error("the tolerance and the pruning cut must not be negative");
    if (max_passes == 0) throw Error("the solver needs at least one pass");
}

bool SolverOptions::allow_coarse_weights() const { return cost >= 0.25F && cost <= 2 && tolerance >= 0.05F; }

std::vector<Hyperplane> LaneSolver::solve(std::span<const Example> examples, std::size_t lanes,
                                          const SolverOptions& options, Seed seed, std::span<const Ids> folds) {
    rows_.clear();
    rows_.reserve(examples.size());
    for (const Example& example : examples) rows_.push_back(dual_row(example, options));
    const std::vector<std::uint64_t> touched = features_to_drain(examples, feature_count_);
    std::vector<Hyperplane> planes(lanes * (1 + folds.size()));

    const auto solve_with = [&]<typename Weights>(std::array<LaneModel<Weights>, 2>& models) {
        const auto take_planes = [&](LaneModel<Weights>& model, std::size_t first) {
            LaneKernels<Weights>::drain(touched, model.weights, options.prune, kept_);
            for (std::size_t lane = 0; lane < lanes; ++lane) planes[first + lane] = {kept_[lane], model.bias.of[lane]};
            for (SparseVector& list : kept_) list.clear();
            model.bias = {};
        };
        auto& [model, copy] = models;
        model.weights.resize(feature_count_);
        DualDescent<Weights> whole{rows_, model, options, Random(seed)};
        whole.warm_up();
        whole.run(options.max_passes, false);
        for (std::size_t fold = 0; fold < folds.size(); ++fold) {
            DualDescent<Weights> part{fold_rows_ = rows_, copy = model, options, Random(seed_for(seed, fold))};
            part.visits = whole.visits;
            part.leave_out(folds[fold]);
            part.run(options.max_passes - options.max_passes / 2, true);
            take_planes(copy, lanes * (1 + fold));
        }
        take_planes(model, 0);
    };
    if (has_unit_features_ && options.allow_coarse_weights()) {
        solve_with(coarse_);
    } else {
        solve_with(fine_);
    }
    return planes;
}

}  // namespace pandect
