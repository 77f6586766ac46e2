#pragma once

#include <algorithm>
#include <limits>
#include <memory>
#include <string_view>
#include <vector>

#include "base/bytes.h"
#include "base/workers.h"
#include "features/vectorizer.h"
#include "labels/label_table.h"
#include "methods/insight.h"
#include "methods/settings.h"
#include "methods/suitability.h"

namespace pandect {

/// The parts of a model that every method shares.
struct Schema {
    Vectorizer vectorizer;
    LabelTable labels;
};

inline constexpr std::uint32_t most_trees = 1000;

inline constexpr float minor_importance = 3;

/// Only the documents in `rows` may be learned from: the others are held out.
struct TrainingSet {
    const Schema& schema;
    const SparseRows& features;
    const IdLists& labels;
    IdSpan rows;
    std::span<const std::string> texts;
    /// Marks the rows of a source far smaller than the largest. People add such a source because it is like what they
    /// will classify, so it must not drown. Null if there are none.
    const std::vector<bool>* minor = nullptr;
    CopyGroups copies;
    /// Whether the caller has no other documents to calibrate on, so that `Fitted::held_out` is worth its cost.
    bool wants_held_out = false;

    bool is_minor(Id row) const { return minor != nullptr && (*minor)[row]; }
    float importance(Id row) const { return is_minor(row) ? minor_importance : 1; }
    bool is_single_label() const { return labels.items().size() == labels.size(); }
    TrainingSet only(IdSpan some_rows) const { return {schema, features, labels, some_rows, texts, minor, copies}; }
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

/// Label `i` with margin `i`.
std::vector<ScoredLabel> in_label_order(std::span<const float> margins);

/// For a sum that odd settings can take beyond the range of a float.
inline float bounded_margin(double margin) { return static_cast<float>(std::clamp(margin, -1e6, 1e6)); }

/// A label's share of the votes, from 0 to 1, as a margin.
inline float margin_of_share(double share) { return static_cast<float>(2 * share - 1); }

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

/// How an SVM's margin usually relates to the log-odds of being right, before any calibration.
inline constexpr float usual_slope = 5;
inline constexpr float usual_intercept = 0.5F;
inline float margin_of_log_odds(float log_odds) { return (log_odds - usual_intercept) / usual_slope; }

/// A folded word or phrase of a document, and what it added to a label's margin.
struct TermWeight {
    std::string_view term;
    float weight;
};
using TermWeights = std::vector<TermWeight>;

TermWeights as_terms(SparseRow contributions, const Vectorizer& vectorizer);

/// The labels that a caller will look at: the best `count`, and all that reach `margin`.
struct Wanted {
    std::size_t count = std::numeric_limits<std::size_t>::max();
    float margin = std::numeric_limits<float>::infinity();
};

class Scorer {
public:
    virtual ~Scorer() = default;

    /// The labels worth considering, in any order. Scores are like an SVM's margins: about -1 is no, and +1 is yes.
    virtual std::vector<ScoredLabel> score(const Document& document) const = 0;

    /// As `score`, but it may save time by leaving out labels that are not wanted.
    virtual std::vector<ScoredLabel> score_best(const Document& document, const Wanted& /*wanted*/) const {
        return score(document);
    }

    /// For each label, the terms behind its margin. A term may be listed more than once.
    virtual std::vector<TermWeights> explain(const Document& document, IdSpan labels) const = 0;
};

struct Fitted {
    Bytes scorer;
    std::vector<HeldOut> held_out;   ///< If they are wanted, from a method that cross-validates itself.
    std::vector<std::string> notes;  ///< What the method chose, for the user.
    Inspect inspect;                 ///< May be empty.
};

/// Training gives the bytes that a model stores, so the scorer that is measured is always the one that ships.
struct Method {
    std::string_view name;
    std::string_view summary;
    Fitted (*train)(const TrainingSet&, const MethodSettings&, const Workers&);
    std::unique_ptr<Scorer> (*load)(ByteView, const Schema&);
    Weighting weighting = Weighting::sublinear;  ///< Unless the user names another.
    /// Throws, before any work is done, if the method does not suit the corpus. Null if it suits any.
    void (*check)(const CorpusShape&, const MethodSettings&) = nullptr;
    bool keeps_documents = false;  ///< Whether its models hold the word counts of single training documents.
};

}  // namespace pandect
