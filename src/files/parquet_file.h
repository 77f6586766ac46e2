#pragma once

#include "formats/row_parser.h"

namespace pandect {

/// Loads the module in parquet_module/, the first time. Throws with the row and the cause.
std::vector<CorpusRow> parse_parquet(std::string_view bytes, RowParser& parser);

}  // namespace pandect
