#pragma once

#include "api/caller.h"

/// Rows whose passages are marked, which may have labels of their own besides.
namespace pandect::api {

/// Whether the passages are what is to be learned: the rows have no other labels, or `scheme` lists the passages'.
bool are_about_passages(std::span<const CorpusRow> rows, const Taxonomy& scheme);

/// Gives each row that has passages their labels in place of its own.
void label_by_passages(std::span<CorpusRow> rows);

/// The same, and every row is left with passages: a short one that has none is one passage, and a long one is left out.
void mark_all_rows(std::vector<CorpusRow>& rows, const Warn& warn);

}  // namespace pandect::api
