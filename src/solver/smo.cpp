#include "solver/smo.h"

#include <algorithm>
#include <limits>

#include "base/interruption.h"

namespace pandect {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

/// Works on alpha × target, so that a step raises one coefficient and lowers another by as much.
class Smo {
public:
    explicit Smo(const KernelProblem& problem)
        : problem_(problem),
          coefficients_(problem.targets.size()),
          residuals_(problem.targets.begin(), problem.targets.end()) {}

    /// Whether there was a pair to move.
    bool step(double tolerance) {
        const std::size_t size = residuals_.size();
        std::size_t raised = size;
        for (std::size_t at = 0; at < size; ++at) {
            if (room_above(at) > 0 && (raised == size || residuals_[at] > residuals_[raised])) raised = at;
        }
        if (raised == size) return false;

        const std::span<const float> raised_row = problem_.kernel_row(raised);
        std::size_t lowered = size;
        double widest_gap = 0;
        double best_gain = 0;
        double best_move = 0;
        for (std::size_t at = 0; at < size; ++at) {
            const double gap = residuals_[raised] - residuals_[at];
            if (gap <= 0 || room_below(at) <= 0) continue;
            widest_gap = std::max(widest_gap, gap);
            // Identical documents have no curvature, and a sigmoid kernel's can be negative.
            const double curvature =
                std::max(double{problem_.diagonal[raised]} + problem_.diagonal[at] - 2.0 * raised_row[at], 1e-12);
            if (gap * gap / curvature <= best_gain) continue;
            best_gain = gap * gap / curvature;
            best_move = gap / curvature;
            lowered = at;
        }
        if (lowered == size || widest_gap <= tolerance) return false;

        const double move = std::min({best_move, room_above(raised), room_below(lowered)});
        coefficients_[raised] = move == room_above(raised) ? highest(raised) : coefficients_[raised] + move;
        coefficients_[lowered] = move == room_below(lowered) ? lowest(lowered) : coefficients_[lowered] - move;
        const std::span<const float> lowered_row = problem_.kernel_row(lowered);
        for (std::size_t at = 0; at < size; ++at) residuals_[at] -= move * (double{raised_row[at]} - lowered_row[at]);
        return true;
    }

    /// The bias puts the documents between their bounds on the margin, or else lies midway between its own bounds.
    KernelMachine result() const {
        double free_sum = 0;
        double free_count = 0;
        double least = -infinity;
        double most = infinity;
        for (std::size_t at = 0; at < residuals_.size(); ++at) {
            if (room_above(at) > 0) least = std::max(least, residuals_[at]);
            if (room_below(at) > 0) most = std::min(most, residuals_[at]);
            if (room_above(at) <= 0 || room_below(at) <= 0) continue;
            free_sum += residuals_[at];
            ++free_count;
        }
        if (free_count > 0) return {coefficients_, free_sum / free_count};
        if (least == -infinity) return {coefficients_, most == infinity ? 0 : most};
        return {coefficients_, most == infinity ? least : (least + most) / 2};
    }

private:
    double highest(std::size_t at) const { return problem_.targets[at] > 0 ? problem_.ceilings[at] : 0; }
    double lowest(std::size_t at) const { return problem_.targets[at] > 0 ? 0 : -problem_.ceilings[at]; }
    double room_above(std::size_t at) const { return highest(at) - coefficients_[at]; }
    double room_below(std::size_t at) const { return coefficients_[at] - lowest(at); }

    const KernelProblem& problem_;
    std::vector<double> coefficients_;
    std::vector<double> residuals_;  ///< Each target, less its document's score without the bias.
};

}  // namespace

KernelMachine solve_smo(const KernelProblem& problem, double tolerance, std::size_t most_steps) {
    Smo smo(problem);
    for (std::size_t step = 0; step < most_steps && smo.step(tolerance); ++step) allow_interruption();
    return smo.result();
}

}  // namespace pandect
