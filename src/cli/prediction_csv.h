#pragma once

#include "cli/prediction_formats.h"

/// A column that only some models or options have goes last, so that the others never move.
namespace pandect::cli {

std::string csv_header(const Results& results);
std::string as_csv(const Results& results, std::string_view label_separator);

std::string passages_header(const Results& results);
/// A row for each label of each passage, and one for a document that has none.
std::string passages_as_csv(const Results& results);

}  // namespace pandect::cli
