#pragma once

#include "formats/corpus.h"

/// fastText's format: a document a line, in which each word that begins with "__label__" is a label.
namespace pandect {

bool is_fasttext(std::string_view text, const CorpusOptions& options);
std::vector<CorpusRow> parse_fasttext(std::string_view text, const CorpusOptions& options);

}  // namespace pandect
