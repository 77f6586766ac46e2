#pragma once

#include "api/training.h"

/// The two ways of training that need no large corpus. `train` chooses among them.
namespace pandect::api {

/// Whether these settings leave `auto` free to learn from few examples. An option of its SVM asks for that SVM.
bool allows_few_examples(const TrainingRequest& request);

/// Throws unless the labels' names are enough to start from.
void check_names(const LabelTable& labels);

FewSetting few_setting(LabelTable labels, const Taxonomy& scheme, bool several, const TrainingOptions& options,
                       std::shared_ptr<const WordVectors> vectors);

/// From the labels' names, the unlabelled documents, and any examples. Nothing if the model would pass the budget.
std::optional<TrainedModel> train_from_few(const Examples& examples, const TrainingOptions& options,
                                           std::shared_ptr<const WordVectors> vectors, const Caller& caller);

/// Makes the card of a later version, and checks that its excluded names will stay out. It comes before `prepare`.
void inherit_card(Examples& examples);

TrainedModel train_from_parent(const Examples& examples, const TrainingOptions& options, const Caller& caller);

}  // namespace pandect::api
