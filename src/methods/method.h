#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "base/bytes.h"
#include "base/workers.h"
#include "features/vectorizer.h"
#include "labels/label_table.h"
#include "solver/lane_solver.h"

namespace pandect {

/// What a user may set for a method. Whatever is left open takes the method's own default.
struct MethodSettings {
    std::optional<Loss> loss;
    std::optional<float> cost;
    std::optional<float> tolerance;
    std::optional<std::uint32_t> max_passes;
    std::optional<float> prune;
    std::optional<std::uint32_t> trees;
    std::optional<std::uint32_t> children;
    std::optional<std::uint32_t> max_leaf_labels;
    std::optional<std::uint32_t> max_depth;
    std::optional<std::uint32_t> beam;
    std::optional<std::string> representation;
    Seed seed = 0;

    /// The method's default `options` with these settings laid over them. Throws if they make no sense.
    SolverOptions solver(SolverOptions options) const;
};

/// The parts of a model that every method shares.
struct Schema {
    Vectorizer vectorizer;
    LabelTable labels;
};

/// Only the documents in `rows` may be learned from: the others are held out.
struct TrainingSet {
    const Schema& schema;
    const SparseRows& features;
    const IdLists& labels;
    IdSpan rows;
};

struct Document {
    const Words& words;
    SparseRow features;
};

struct ScoredLabel {
    Id label;
    float score;
};

/// Best first. Ties go to the commoner label, so that every platform gives one order.
inline bool ranks_before(const ScoredLabel& left, const ScoredLabel& right) {
    return left.score != right.score ? left.score > right.score : left.label < right.label;
}

/// Keeps the best `count`, in order.
void keep_best(std::vector<ScoredLabel>& labels, std::size_t count);

class Scorer {
public:
    virtual ~Scorer() = default;

    /// The labels worth considering, in any order. Scores are like an SVM's margins: about -1 is no, and +1 is yes.
    virtual std::vector<ScoredLabel> score(const Document& document) const = 0;
};

/// Training gives the bytes that a model stores, so the scorer that is measured is always the one that ships.
struct Method {
    std::string_view name;
    std::string_view summary;
    Bytes (*train)(const TrainingSet&, const MethodSettings&, const Workers&);
    std::unique_ptr<Scorer> (*load)(ByteView, const Schema&);
};

}  // namespace pandect
