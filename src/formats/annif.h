#pragma once

#include <map>

#include "formats/corpus.h"

/// The corpus files of Annif that have no header. Its CSV and JSON are read as any others are.
namespace pandect {

/// Each line is a text, a tab, and its subjects' URIs.
bool is_annif_tsv(std::string_view text, const CorpusOptions& options);
std::vector<CorpusRow> parse_annif_tsv(std::string_view text, const CorpusOptions& options);

/// The ".tsv" or ".key" file beside a document. Each line is a subject's URI, with or without its name, or its name.
LabelNames parse_subjects(std::string_view text);

/// For each such file among these paths, the path of its document. One pair alone may be chance, and is not given.
/// Of a document's two files, the later one in the map outranks the other.
std::map<std::string, std::string> pair_subject_files(std::span<const std::string> paths);

}  // namespace pandect
