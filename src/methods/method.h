#pragma once

#include <algorithm>
#include <memory>
#include <string_view>
#include <vector>

#include "base/bytes.h"
#include "base/options.h"
#include "base/workers.h"
#include "labels/label_table.h"
#include "methods/insight.h"
#include "methods/scorer.h"
#include "methods/suitability.h"

namespace pandect {

/// The parts of a model that every method shares.
struct Schema {
    Vectorizer vectorizer;
    LabelTable labels;
};

inline constexpr std::uint32_t most_trees = 1000;

inline constexpr float minor_importance = 3;

struct TrainingSet;

/// Takes the place of `train_one_vs_rest`, such as on a GPU.
using LinearTrainer = std::function<std::vector<Hyperplane>(const TrainingSet&, const SolverOptions&, Seed)>;

/// Only the documents in `rows` may be learned from: the others are held out.
struct TrainingSet {
    const Schema& schema;
    const SparseRows& features;
    const IdLists& labels;
    IdSpan rows;
    Inputs texts;
    /// Marks the rows of a source far smaller than the largest. People add such a source because it is like what they
    /// will classify, so it must not drown. Null if there are none.
    const std::vector<bool>* minor = nullptr;
    CopyGroups copies;
    /// Whether the caller has no other documents to calibrate on, so that `Fitted::held_out` is worth its cost.
    bool wants_held_out = false;
    LinearTrainer trainer;  ///< May be empty.

    bool is_minor(Id row) const { return minor != nullptr && (*minor)[row]; }
    float importance(Id row) const { return is_minor(row) ? minor_importance : 1; }
    bool is_single_label() const { return labels.items().size() == labels.size(); }
    TrainingSet only(IdSpan some_rows) const {
        return {schema, features, labels, some_rows, texts, minor, copies, false, trainer};
    }
};

/// How a text reads to a model, whatever its label. model/recognition.h measures it.
struct Wording {
    float least_strangeness = 0;  ///< Of its passages.
    float mean_strangeness = 0;   ///< In which later passages count less.
    std::size_t words = 0;
};

/// A scorer's best labels for a document that it was not trained on, in order, and the right ones.
struct HeldOut {
    std::vector<ScoredLabel> best;
    Ids gold;
    Id row = 0;
    Wording wording;

    bool is_right_first() const { return !best.empty() && std::ranges::binary_search(gold, best[0].label); }
};

/// What every method's struct of options begins with.
struct MethodOptions : OptionSet {
    using OptionSet::OptionSet;

    Seed seed =
        std::stoull(declare({"seed", Option::Kind::whole, "0", "The same seed gives the same model", {0, 0x1p64}}));
};

/// How a scorer can be made smaller once it is trained.
struct Thinning {
    float cut = 0;  ///< The scorer has no smaller weight.
    /// Its bytes as they would be if its option "prune" were this larger cut. Empty if it has no weights to drop.
    std::function<Bytes(float cut)> pack;
};

struct Fitted {
    Bytes scorer;
    std::vector<HeldOut> held_out;   ///< If they are wanted, from a method that cross-validates itself.
    std::vector<std::string> notes;  ///< What the method chose, for the user.
    Inspect inspect;                 ///< May be empty.
    Thinning thinning;               ///< It holds the unrounded weights, so drop it when it is not needed.

    static Fitted of(Thinning weights) { return {.scorer = weights.pack(weights.cut), .thinning = std::move(weights)}; }
};

/// Gives the scorer that takes a method's own place, such as one on a GPU. It is handed the method's stored bytes.
using Accelerator = std::function<std::unique_ptr<Scorer>(std::unique_ptr<const Scorer> own, std::string_view method,
                                                          ByteView stored, const Schema& schema)>;

/// Training gives the bytes that a model stores, so the scorer that is measured is always the one that ships.
struct Method {
    std::string_view name;
    std::string_view summary;
    /// Throws if the settings give one of them a value that it does not allow.
    OptionTable (*options)(const Settings&);
    Fitted (*train)(const TrainingSet&, const Settings&, const Workers&);
    std::unique_ptr<Scorer> (*load)(ByteView, const Schema&);
    Weighting weighting = Weighting::sublinear;  ///< Unless the user names another.
    /// Throws, before any work is done, if the method does not suit the corpus. Null if it suits any.
    void (*check)(const CorpusShape&, const Settings&) = nullptr;
    bool keeps_documents = false;  ///< Whether its models hold the word counts of single training documents.
};

}  // namespace pandect
