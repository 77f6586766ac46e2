#pragma once

#include <vector>

#include "eval/metrics.h"
#include "io/corpus_checks.h"
#include "model/training.h"

/// What the command line and the JavaScript package both do before and after `train_model`.
namespace pandect {

/// Adds the rows that have a text and a label, warns of the others, and returns how many it added.
std::size_t add_usable_rows(LabelledTexts& corpus, std::vector<CorpusRow> rows, const Warn& warn,
                            std::string_view place = on_line);

/// Files documents under the successors of their deprecated labels, and leaves out those that then have no label.
void replace_deprecated(LabelledTexts& corpus, const Taxonomy& taxonomy, const Warn& warn);

/// Warns if the taxonomy, unless it is empty, lacks some of the labels.
LabelTable build_labels(const LabelledTexts& training, const Taxonomy& taxonomy, const Warn& warn);

/// What the model assigns to each held-out document, beside the right labels.
std::vector<Judgement> held_out_judgements(const TrainedModel& trained);

/// Gives the model this card, with the held-out figures added. The thresholds were chosen on those same documents.
void set_card(TrainedModel& trained, Card card, const LabelledTexts& training);

}  // namespace pandect
