#pragma once

#include "base/workers.h"
#include "labels/label_table.h"
#include "model/card.h"
#include "text/excluded_words.h"

/// Keeps excluded names out of the parts of a model other than its vocabulary.
namespace pandect {

/// Throws if a label gives a name away. Changing it would change the user's filing scheme, so that is left to them.
void check_labels(const LabelTable& labels, const ExcludedWords& excluded);

/// Takes the names out of the card's title, notes, credit, command and file names, and puts them in its sieve. Returns
/// warnings: where the card was changed, and which names are in neither it nor any of the training documents.
std::vector<std::string> exclude_from_card(Card& card, const ExcludedWords& excluded, Inputs texts,
                                           const Workers& workers);

}  // namespace pandect
