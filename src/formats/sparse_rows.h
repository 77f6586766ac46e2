#pragma once

#include "formats/corpus.h"

/// The Extreme Classification repository's format: "rows features labels", then "label,label index:value ..." a line.
namespace pandect {

bool is_sparse_rows(std::string_view text);

std::vector<CorpusRow> parse_sparse_rows(std::string_view text, const CorpusOptions& options);

}  // namespace pandect
