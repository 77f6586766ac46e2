#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "solver/lane_solver.h"

namespace pandect {

/// One lane's problem in doubles. The last weight is the bias, whose feature is always 1.
class ScalarSolver {
public:
    using Weights = std::vector<double>;

    ScalarSolver(std::span<const Example> examples, std::size_t lane, Id features, const SolverOptions& options)
        : features_(features), squared_(options.loss == Loss::squared_hinge), cost_(options.cost) {
        for (const Example& example : examples) {
            if ((example.member >> lane & 1) == 0) continue;
            SparseVector& row = rows_.emplace_back(example.features.begin(), example.features.end());
            row.push_back({features, 1});
            targets_.push_back((example.positive >> lane & 1) != 0 ? 1 : -1);
        }
    }

    /// Algorithm 1 of Hsieh et al. (2008), with no shrinking, until no projected gradient is above 1e-5.
    Weights solve() const {
        const double diagonal = squared_ ? 0.5 / cost_ : 0;
        const double ceiling = squared_ ? std::numeric_limits<double>::infinity() : cost_;
        Weights weights(features_ + 1);
        std::vector<double> alphas(rows_.size());
        for (double largest = 1; largest > 1e-5;) {
            largest = 0;
            for (std::size_t row = 0; row < rows_.size(); ++row) {
                const double gradient = margin(weights, row) - 1 + diagonal * alphas[row];
                const double next =
                    std::clamp(alphas[row] - gradient / (squared_norm(rows_[row]) + diagonal), 0.0, ceiling);
                if (next == alphas[row]) continue;
                largest = std::max(largest, std::abs(gradient));
                for (const auto [index, value] : rows_[row]) {
                    weights[index] += (next - alphas[row]) * targets_[row] * value;
                }
                alphas[row] = next;
            }
        }
        return weights;
    }

    double objective(const Weights& weights) const {
        double sum = 0;
        for (const double weight : weights) sum += weight * weight / 2;
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            const double shortfall = std::max(0.0, 1 - margin(weights, row));
            sum += cost_ * (squared_ ? shortfall * shortfall : shortfall);
        }
        return sum;
    }

private:
    double margin(const Weights& weights, std::size_t row) const {
        double sum = 0;
        for (const auto [index, value] : rows_[row]) sum += weights[index] * value;
        return sum * targets_[row];
    }

    Id features_;
    bool squared_;
    double cost_;
    std::vector<SparseVector> rows_;
    std::vector<double> targets_;
};

}  // namespace pandect
