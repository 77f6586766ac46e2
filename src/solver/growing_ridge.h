#pragma once

#include <span>
#include <vector>

namespace pandect {

/// The inverse of K + λI, for kernel ridge regression. An example joins or leaves in time quadratic in their number.
class GrowingRidge {
public:
    explicit GrowingRidge(double lambda) : lambda_(lambda) {}

    std::size_t size() const { return inverse_.size(); }
    /// A row, which is also that column.
    std::span<const double> operator[](std::size_t example) const { return inverse_[example]; }

    /// `kernel` holds the new example's similarity to each earlier one, and last to itself.
    void add(std::span<const float> kernel);
    /// Later examples move up by one.
    void remove(std::size_t example);

private:
    void add_outer_product(const std::vector<double>& vector, double factor);

    double lambda_;
    std::vector<std::vector<double>> inverse_;
};

}  // namespace pandect
