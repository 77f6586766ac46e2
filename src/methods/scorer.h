#pragma once

#include <algorithm>
#include <limits>
#include <string_view>
#include <vector>

#include "features/vectorizer.h"

namespace pandect {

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

using Batch = std::span<const Document>;

/// The labels worth considering, in any order. Scores are like an SVM's margins: about -1 is no, and +1 is yes.
using Margins = std::vector<ScoredLabel>;

/// Safe to use from several threads at once.
class Scorer {
public:
    virtual ~Scorer() = default;

    /// It may save time by leaving out labels that are not wanted.
    virtual std::vector<Margins> score_batch(Batch documents, const Wanted& wanted) const = 0;

    /// For each of one document's parts in turn, the margins of `labels`, which rise. A label that `score_batch` would
    /// leave out gets `absent`.
    virtual std::vector<float> score_labels(Batch parts, IdSpan labels, float absent) const;

    /// For each label, the terms behind its margin. A term may be listed more than once.
    virtual std::vector<TermWeights> explain(const Document& document, IdSpan labels) const = 0;

    /// What `score_batch` needs as a document's features. `explain` always takes weighed ones.
    virtual SparseVector features_of(const Words& words, const Vectorizer& vectorizer) const {
        return vectorizer.transform(words);
    }

    /// Whether it has grounds to answer for the text, however strange its words are to the vocabulary.
    virtual bool vouches_for(const Words& /*words*/) const { return false; }

    /// Whether it holds another scorer that has the word counts of single training documents.
    virtual bool keeps_documents() const { return false; }

    /// How many documents it scores best at once.
    virtual std::size_t batch_size() const { return 1; }

    Margins score(const Document& document, const Wanted& wanted = {}) const {
        return std::move(score_batch({&document, 1}, wanted).front());
    }
};

/// A scorer that gains nothing from seeing documents together.
class SerialScorer : public Scorer {
public:
    std::vector<Margins> score_batch(Batch documents, const Wanted& wanted) const final;

private:
    virtual Margins score_one(const Document& document, const Wanted& wanted) const = 0;
};

}  // namespace pandect
