#pragma once

#include "files/archive_reader.h"
#include "files/corpus_listing.h"
#include "formats/row_parser.h"

namespace pandect {

/// The rows of one corpus file, not yet finished. `extension` is in lower case, with its dot.
std::vector<CorpusRow> read_rows(Blocks blocks, const std::string& extension, RowParser& parser);

/// The finished rows of a folder or an archive, in order of name. `path` is for the notes.
std::vector<CorpusRow> read_listed(const std::string& path, const CorpusListing& listing, RowParser& parser);

}  // namespace pandect
