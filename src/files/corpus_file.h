#pragma once

#include "formats/blocks.h"
#include "formats/corpus.h"

namespace pandect {

/// Reads a file, a folder or an archive, in any format of docs/formats.md. A row with no id gets its number, counted
/// from 1. Throws with the file, the place and the cause.
std::vector<CorpusRow> read_corpus(const std::string& path, const CorpusOptions& options);

/// The same for one file's content. Throws without its name.
std::vector<CorpusRow> read_corpus(Blocks blocks, const std::string& extension, const CorpusOptions& options);

/// Whether `path` is a folder or an archive with parts, of which this is one. Throws as `read_corpus` does.
bool has_split(const std::string& path, Split split);

}  // namespace pandect
