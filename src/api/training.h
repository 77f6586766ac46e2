#pragma once

#include "api/examples.h"
#include "api/methods.h"
#include "model/envelope.h"
#include "model/teaching/few_pupil.h"

namespace pandect::api {

struct TrainingRequest {
    std::string method = "auto";
    Settings settings;
    std::optional<SizeBudget> budget;            ///< For the whole file.
    std::shared_ptr<const WordVectors> vectors;  ///< With few examples, `auto` reads English by them too.
    LinearTrainer trainer;                       ///< Such as a GPU's. Then `auto` is always the re-ranked SVM.

    /// Throws now at what could not work with any documents, and warns of settings that will be ignored.
    void check(const Caller& caller);
};

/// A model with its card, whose figures are from the documents that its thresholds were chosen on.
class Trained {
public:
    Trained(TrainedModel model, const Examples& examples);

    /// What a model file holds, before it is packed.
    Bytes content() const { return serialize(model_.parts); }
    const Card& card() const { return model_.parts.card; }
    /// What was chosen, and why.
    const std::vector<std::string>& notes() const { return model_.notes; }

    /// Such as "svm, single-label, 90 documents, 3 labels, 412 features".
    std::string summary() const;

    /// JSON: the notes, these warnings, and held-out figures for the model and for each label.
    std::string report_json(const std::vector<std::string>& warnings) const;

private:
    TrainedModel model_;
    std::vector<std::uint32_t> examples_;  ///< Of each label, with copies counted once.
};

/// How every front end trains a model of the core.
Trained train(Examples examples, TrainingRequest request, const Caller& caller);

}  // namespace pandect::api
