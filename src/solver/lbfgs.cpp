#include "solver/lbfgs.h"

#include <Eigen/Core>
#include <deque>

#include "base/interruption.h"

namespace pandect {
namespace {

using Vector = Eigen::VectorXf;
using Scales = Eigen::Map<const Vector>;

struct Step {
    Vector move;
    Vector gradient_change;
    float curvature;  ///< Their dot product.
};

/// The two-loop recursion (Nocedal, 1980).
void find_direction(const Vector& gradient, const std::deque<Step>& steps, const Scales& scales, Vector& direction) {
    direction = -gradient;
    std::vector<float> factors(steps.size());
    for (std::size_t at = steps.size(); at-- > 0;) {
        factors[at] = steps[at].move.dot(direction) / steps[at].curvature;
        direction -= factors[at] * steps[at].gradient_change;
    }
    const float size = steps.empty() ? 1 / std::sqrt(gradient.cwiseAbs2().dot(scales))
                                     : steps.back().curvature / steps.back().gradient_change.cwiseAbs2().dot(scales);
    direction = size * direction.cwiseProduct(scales);
    for (std::size_t at = 0; at < steps.size(); ++at) {
        direction += (factors[at] - steps[at].gradient_change.dot(direction) / steps[at].curvature) * steps[at].move;
    }
}

}  // namespace

Descent minimise(const Objective& objective, std::span<const float> scales, float tolerance,
                 std::size_t most_iterations) {
    constexpr std::size_t remembered_steps = 6;
    constexpr int most_halvings = 25;
    constexpr double sufficient_fall = 1e-4;
    const auto size = static_cast<Eigen::Index>(scales.size());
    const auto evaluate = [&](const Vector& point, Vector& gradient) {
        return objective({point.data(), scales.size()}, {gradient.data(), scales.size()});
    };
    Vector point = Vector::Zero(size);
    Vector gradient(size);
    Vector direction(size);
    Vector next(size);
    Vector next_gradient(size);
    double value = evaluate(point, gradient);

    Descent descent;
    std::deque<Step> steps;
    while (descent.values.size() < most_iterations && gradient.lpNorm<Eigen::Infinity>() > tolerance) {
        allow_interruption();
        find_direction(gradient, steps, Scales(scales.data(), size), direction);
        const double slope = gradient.dot(direction);
        bool fell = false;
        float length = 1;
        for (int halving = 0; halving < most_halvings && slope < 0 && !fell; ++halving, length /= 2) {
            next = point + length * direction;
            const double next_value = evaluate(next, next_gradient);
            fell = next_value < value + sufficient_fall * length * slope;
            if (fell) value = next_value;
        }
        if (!fell) break;

        Step step;
        if (steps.size() == remembered_steps) {
            step = std::move(steps.front());
            steps.pop_front();
        }
        step.move = next - point;
        step.gradient_change = next_gradient - gradient;
        step.curvature = step.move.dot(step.gradient_change);
        if (step.curvature > 0) steps.push_back(std::move(step));
        point.swap(next);
        gradient.swap(next_gradient);
        descent.values.push_back(value);
    }
    descent.point.assign(point.data(), point.data() + size);
    return descent;
}

}  // namespace pandect
