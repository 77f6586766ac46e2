#pragma once

#include <span>

#include "labels/label_table.h"

namespace pandect {

/// Whether the documents each have one path from the top of the hierarchy down, such as volume, chapter and subject.
/// One in a hundred may differ, since corpora have slips.
bool rows_are_chains(const IdLists& documents, const LabelTable& labels);

/// `taxonomy` with the parents that the documents imply, if it gives none and they are plainly chains: nearly all
/// have several labels, and each label always comes under the same one. Otherwise `taxonomy` as it is.
Taxonomy with_implied_parents(Taxonomy taxonomy, std::span<const LabelNames> documents);

}  // namespace pandect
