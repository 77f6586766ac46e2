#pragma once

#include <span>

#include "formats/corpus.h"

/// Several labels written as one piece of text, in the ways that other tools write them.
namespace pandect {

/// Reads a list such as ['a', 'b'], URIs divided by spaces, or labels divided by the chosen separator. Any other cell
/// stays whole until `settle_labels` has seen them all.
void set_labels_from_cell(CorpusRow& row, std::string_view cell, const CorpusOptions& options);

/// The URIs in a cell that holds nothing else, without their angle brackets. Otherwise empty.
LabelNames uris_in(std::string_view cell);

/// Divides the cells if the corpus shows that they are lists, and turns one-hot lists into the numbers of their places.
/// Throws, naming the separator, if the cells may or may not be lists.
void settle_labels(std::span<CorpusRow> rows, const CorpusOptions& options);

}  // namespace pandect
