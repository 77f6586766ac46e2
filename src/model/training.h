#pragma once

#include <string>
#include <vector>

#include "model/labelled_texts.h"
#include "model/model.h"
#include "model/size_budget.h"

namespace pandect {

struct TrainingOptions {
    std::string method = "auto";
    FeatureOptions features;
    Settings settings;  ///< The method reads its own.
    std::optional<SizeBudget> budget;
    bool several = false;   ///< The task is multi-label even if every document has one label.
    LinearTrainer trainer;  ///< May be empty.
};

struct TrainedModel {
    ModelParts parts;
    /// What the thresholds were chosen on: the dev documents, or else parts of the training data held out in turn.
    std::vector<HeldOut> held_out;
    bool on_dev = false;
    std::vector<std::string> notes;  ///< What was chosen and why, for the user.
    std::vector<std::string> warnings;
};

/// A row whose text is only its label's name helps to train. Being right about it shows nothing, so it must not be
/// measured or calibrated on.
void leave_out_bare_names(std::vector<HeldOut>& held_out, const LabelledTexts& corpus, const LabelTable& labels,
                          std::vector<std::string>& warnings);

/// The task that the documents' labels imply, and a note that says why.
std::pair<Task, std::string> choose_task(const IdLists& labels, const LabelTable& table, bool several = false);

/// Throws if no method could learn from the corpus, or if a label gives an excluded name away.
void check_corpus(const LabelledTexts& training, const LabelTable& labels, const ExcludedWords& excluded);

/// Throws if the method does not suit the corpus. Training does this first.
void check_suitability(const LabelledTexts& training, const LabelTable& labels, const TrainingOptions& options);

/// A scorer whose margins are not yet probabilities.
struct Learned {
    Schema schema;
    const Method* method;
    Fitted fitted;

    std::vector<HeldOut> score(const LabelledTexts& documents, const Workers& workers) const;
};

/// The two halves of `train_model` with no size budget, for a caller that holds out documents itself.
Learned learn(const LabelledTexts& training, LabelTable labels, const TrainingOptions& options, const Workers& workers);
TrainedModel calibrate(Learned learned, const LabelledTexts& training, std::vector<HeldOut> held_out, bool on_dev,
                       bool several = false);

/// The corpus must have passed `check_corpus` and `separate_copies`. The model learns from all of `training` and none
/// of `dev`, which may be empty. The result does not depend on the number of threads.
TrainedModel train_model(const LabelledTexts& training, const LabelledTexts& dev, LabelTable labels,
                         const TrainingOptions& options, const Workers& workers);

}  // namespace pandect
