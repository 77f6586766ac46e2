#pragma once

#include "model/teaching/corrections.h"

namespace pandect {

/// A model to improve.
struct Parent {
    /// Throws unless it is a sparse model of texts.
    explicit Parent(Bytes unpacked);

    Bytes content;
    Model model;
};

/// Starts from an earlier model.
class LaterPupil final : public Pupil {
public:
    /// `labels` has all of the parent's. A word joins the vocabulary if it is in `limits.min_df` of the texts, or in
    /// one of the last `names` of them, which are labels' names.
    LaterPupil(std::shared_ptr<const Parent> parent, LabelTable labels, Inputs texts, std::size_t names,
               const VocabularyLimits& limits, const Workers& workers);
    LaterPupil(const LaterPupil&) = delete;
    LaterPupil& operator=(const LaterPupil&) = delete;

    void learn(std::span<const Verdict> verdicts) override;
    Prediction answer(Id row, const Query& query, Recalibration recalibration) const override;
    Prediction classify(std::string_view utf8, const Query& query, Recalibration recalibration) override;

    const LabelTable& labels() const override { return schema_.labels; }
    const Vectorizer& vectorizer() const override { return schema_.vectorizer; }
    Task task() const override { return decision_.task; }
    SparseRow features(Id row) const override { return pile_[row].features; }
    Id feature_count() const override { return schema_.vectorizer.feature_count(); }

    /// Without a card. It has one base however often the model was improved before.
    ModelParts parts(const ExcludedWords& excluded) const;

private:
    Judge judge(const Decision& decision) const {
        return {schema_, decision, parent_->model.strangeness_limit(), scorer_.get()};
    }

    std::shared_ptr<const Parent> parent_;
    Schema schema_;
    EarlierMargins earlier_;
    Decision decision_;
    Workers workers_;
    std::vector<Seen> pile_;
    std::optional<Amendment> amendment_;
    std::unique_ptr<Scorer> scorer_;  ///< Made when it is first needed.
};

}  // namespace pandect
