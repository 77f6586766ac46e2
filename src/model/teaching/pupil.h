#pragma once

#include "methods/few/few_learner.h"
#include "model/foreign_text.h"
#include "model/model.h"

namespace pandect {

/// Has read a pile once, and answers for all of it again after each change of the verdicts.
class Pupil {
public:
    virtual ~Pupil() = default;

    /// Replaces the earlier verdicts.
    virtual void learn(std::span<const Verdict> verdicts) = 0;

    virtual Prediction answer(Id row, const Query& query, Recalibration recalibration) const = 0;
    /// Any text, as a model that was saved now would classify it.
    virtual Prediction classify(std::string_view utf8, const Query& query, Recalibration recalibration) = 0;

    virtual const LabelTable& labels() const = 0;
    virtual const Vectorizer& vectorizer() const = 0;
    virtual Task task() const = 0;
    /// Of unit length.
    virtual SparseRow features(Id row) const = 0;
    virtual Id feature_count() const = 0;
};

}  // namespace pandect
