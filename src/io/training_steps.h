#pragma once

#include <vector>

#include "io/corpus_checks.h"
#include "model/training.h"

/// What the command line and the JavaScript package both do before and after `train_model`.
namespace pandect {

/// Adds the rows that have a text and a label, warns of the others, and returns how many it added.
std::size_t add_usable_rows(LabelledTexts& corpus, std::vector<CorpusRow> rows, const Warn& warn,
                            std::string_view place = on_line);

/// Warns if the taxonomy, unless it is empty, lacks some of the labels.
LabelTable build_labels(const LabelledTexts& training, const Taxonomy& taxonomy, const Warn& warn);

/// Gives the model this card, with the held-out figures added.
void set_card(TrainedModel& trained, Card card, bool measured_on_dev);

}  // namespace pandect
