#pragma once

#include <string>

#include "formats/table.h"

namespace pandect {

/// Whether a spreadsheet would run a cell with this text.
bool begins_like_formula(std::string_view text);

/// One row, without its line end. A spreadsheet shows every cell as text, whichever separator it expects.
std::string csv_row(const Cells& cells, std::string_view separator = ",");

}  // namespace pandect
