#pragma once

#include <cmath>

#include "methods/method.h"

namespace pandect {

inline constexpr std::uint32_t highest_degree = 10;

/// The numbers are stored in models.
enum class KernelKind : std::uint8_t { rbf = 0, sigmoid = 1, polynomial = 2 };

struct Kernel {
    KernelKind kind;
    double gamma;
    std::uint32_t degree;
    double offset;

    /// From two vectors' dot product and the sum of their squared lengths.
    double operator()(double dot_product, double squares) const {
        if (kind == KernelKind::rbf) return std::exp(-gamma * std::max(squares - 2 * dot_product, 0.0));
        const double line = gamma * dot_product + offset;
        return kind == KernelKind::sigmoid ? std::tanh(line) : power(line, degree);
    }

    /// Its derivative by the dot product.
    double slope(double dot_product, double squares) const {
        const double value = (*this)(dot_product, squares);
        if (kind == KernelKind::rbf) return 2 * gamma * value;
        if (kind == KernelKind::sigmoid) return gamma * (1 - value * value);
        return gamma * degree * power(gamma * dot_product + offset, degree - 1);
    }

private:
    /// Kept within the range of a float.
    static double power(double base, std::uint32_t exponent) {
        return std::clamp(std::pow(base, static_cast<double>(exponent)), -1e30, 1e30);
    }
};

}  // namespace pandect
