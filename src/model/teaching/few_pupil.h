#pragma once

#include "model/teaching/pupil.h"

namespace pandect {

inline constexpr Id most_few_labels = 500;

/// Whether `auto` learns by FewPupil, and not by a re-ranked SVM.
bool suits_few_examples(std::size_t examples, Id labels, Task task);

struct FewSetting {
    LabelTable labels;
    std::vector<std::string> descriptions;  ///< By label.
    bool several = false;
    FeatureOptions features;
    std::shared_ptr<const WordVectors> vectors;  ///< Used only for English. May be null.
};

/// Starts from the labels' names.
class FewPupil final : public Pupil {
public:
    FewPupil(Inputs texts, FewSetting setting, const Workers& workers);
    FewPupil(const FewPupil&) = delete;
    FewPupil& operator=(const FewPupil&) = delete;

    void learn(std::span<const Verdict> verdicts) override;
    Prediction answer(Id row, const Query& query, Recalibration recalibration) const override;
    Prediction classify(std::string_view utf8, const Query& query, Recalibration recalibration) override;

    const LabelTable& labels() const override { return schema_.labels; }
    const Vectorizer& vectorizer() const override { return schema_.vectorizer; }
    Task task() const override { return decision_.task; }
    SparseRow features(Id row) const override { return learner_.pile().points[row].words; }
    Id feature_count() const override { return schema_.vectorizer.feature_count(); }

    bool reads_meaning() const { return vectors_ != nullptr; }
    /// Whether any word is in enough of the texts.
    bool has_shared_words() const;
    /// Each example, as it is scored when it is left out.
    const std::vector<HeldOut>& held_out() const { return held_out_; }
    /// Without a card.
    ModelParts parts() const;

private:
    struct Prepared;
    FewPupil(Inputs texts, Prepared prepared, const Workers& workers);

    Bytes pack(bool with_vectors) const;
    HeldOut scored(Id row, Ids gold) const;
    Judge judge() const { return {schema_, decision_, strangeness_limit_, scorer_.get()}; }

    Schema schema_;
    std::shared_ptr<const WordVectors> vectors_;
    FewLearner learner_;
    float strangeness_limit_;
    std::vector<Impression> impressions_;
    std::vector<HeldOut> as_new_;  ///< Each text's wording as it would be if the vocabulary had not counted it.

    bool has_examples_ = false;
    std::vector<HeldOut> held_out_;
    Decision decision_;
    std::unique_ptr<Scorer> scorer_;  ///< Made when it is first needed.
};

}  // namespace pandect
