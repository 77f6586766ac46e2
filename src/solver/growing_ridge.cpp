#include "solver/growing_ridge.h"

#include <Eigen/Core>

namespace pandect {
namespace {

Eigen::Map<Eigen::VectorXd> as_vector(std::vector<double>& values) { return {values.data(), std::ssize(values)}; }

}  // namespace

void GrowingRidge::add_outer_product(const std::vector<double>& vector, double factor) {
    const Eigen::Map<const Eigen::VectorXd> whole(vector.data(), std::ssize(vector));
    for (std::size_t row = 0; row < size(); ++row) as_vector(inverse_[row]) += (vector[row] * factor) * whole;
}

// Both are the blockwise inverse, by the Schur complement of the one example.
void GrowingRidge::add(std::span<const float> kernel) {
    std::vector<double> solved(size());
    for (std::size_t row = 0; row < size(); ++row) as_vector(solved) += double{kernel[row]} * as_vector(inverse_[row]);
    double complement = kernel.back() + lambda_;
    for (std::size_t row = 0; row < size(); ++row) complement -= kernel[row] * solved[row];

    for (std::vector<double>& row : inverse_) row.push_back(0);
    inverse_.emplace_back(size() + 1);
    solved.push_back(-1);
    add_outer_product(solved, 1 / complement);
}

void GrowingRidge::remove(std::size_t example) {
    const std::vector<double> own = inverse_[example];
    add_outer_product(own, -1 / own[example]);
    const auto place = static_cast<std::ptrdiff_t>(example);
    inverse_.erase(inverse_.begin() + place);
    for (std::vector<double>& row : inverse_) row.erase(row.begin() + place);
}

}  // namespace pandect
