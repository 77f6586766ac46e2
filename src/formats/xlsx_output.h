#pragma once

#include <span>

#include "formats/table.h"

namespace pandect {

/// A workbook of one sheet, whose first row is its header. Every cell is text, so "07" stays as it is and nothing
/// runs as a formula. Only under "confidence" does a whole percentage become a number, so that it sorts.
std::string xlsx_file(std::span<const Cells> rows);

}  // namespace pandect
