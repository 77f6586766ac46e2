#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/random.h"
#include "solver/lane_pass.h"

namespace pandect {

enum class Loss : std::uint8_t { squared_hinge, hinge };

/// Each lane minimises ½(|w|² + b²) + C Σ loss(y (w·x + b)).
struct SolverOptions {
    Loss loss = Loss::squared_hinge;
    float cost = 1;
    /// Stop when, in a pass over all documents, the projected gradients of every lane lie within this of each other.
    float tolerance = 0.1F;
    std::uint32_t max_passes = 20;
    /// Weights of smaller size are dropped from the result.
    float prune = 0;
    /// Documents sit out passes by how little they last moved, and not when they lie clear of every margin. That suits
    /// a tree, in whose nodes few documents do.
    bool favour_movers = false;

    void validate() const;
    /// Whether 16 bits hold such weights, and are fine enough for the tolerance.
    bool allow_coarse_weights() const;
};

struct Hyperplane {
    SparseVector weights;
    float bias = 0;
};

struct Example {
    SparseRow features;
    LaneMask member = 0;
    LaneMask positive = 0;
    float importance = 1;                  ///< A factor on this document's C.
    std::optional<double> squared_length;  ///< Of the features, from a caller that solves with them many times.
};

/// Trains up to `lane_count` linear SVMs that share their documents. It holds dense weights: keep one per thread.
class LaneSolver {
public:
    /// `has_unit_features` promises that every value is from 0 to 1, and that a document's length is about 1.
    explicit LaneSolver(Id feature_count, bool has_unit_features = false)
        : feature_count_(feature_count), has_unit_features_(has_unit_features) {}

    /// A classifier for each lane, and after them as many again for each fold. A fold is the rising places of the
    /// examples that it must not learn from. It starts from the whole solution less their part, so it costs little.
    std::vector<Hyperplane> solve(std::span<const Example> examples, std::size_t lanes, const SolverOptions& options,
                                  Seed seed, std::span<const Ids> folds = {});

private:
    Id feature_count_;
    bool has_unit_features_;
    /// For all examples and for a fold. All zero between calls.
    std::array<LaneModel<Lanes>, 2> fine_;
    std::array<LaneModel<CoarseLanes>, 2> coarse_;
    LargeVector<DualRow> rows_;
    LargeVector<DualRow> fold_rows_;
    std::array<SparseVector, lane_count> kept_;  ///< Empty between calls.
};

}  // namespace pandect
