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

/// The ids of a chain whose levels have these names, from the top down: "A", "A › B", "A › B › C". So one name on two
/// levels, or under two parents, gives distinct labels. Empty names are skipped.
LabelNames path_labels(std::span<const std::string> names);

/// The labels of the document at `path`, which starts in the folder that holds one folder for each label. Folders
/// deeper down usually name clients, so they make a chain only with `subfolders`.
LabelNames folder_labels(std::string_view path, bool subfolders);

/// `taxonomy` with the name and the parent of each label that `path_labels` made, where it does not give them itself.
Taxonomy with_path_labels(Taxonomy taxonomy, std::span<const LabelNames> documents);

}  // namespace pandect
