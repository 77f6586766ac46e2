#pragma once

#include "io/corpus.h"

/// The corpus files of Annif that have no header. Its CSV and JSON are read as any others are.
namespace pandect {

/// Each line is a text, a tab, and its subjects' URIs.
bool is_annif_tsv(std::string_view text, const CorpusOptions& options);
std::vector<CorpusRow> parse_annif_tsv(std::string_view text, const CorpusOptions& options);

/// The ".tsv" or ".key" file beside a document. Each line is a subject's URI, with or without its name, or its name.
LabelNames parse_subjects(std::string_view text);

}  // namespace pandect
