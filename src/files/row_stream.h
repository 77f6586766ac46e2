#pragma once

#include "formats/corpus.h"

namespace pandect {

using TakeRows = std::function<void(std::vector<CorpusRow>)>;

/// Reads an unlabelled corpus from an open file, such as a pipe, and hands over the rows that have arrived whenever it
/// would have to wait. A row that cannot be read has an error, and the others go on.
/// Only JSON Lines and tables can be read so. Any other format comes whole, at its end. Throws without the file's name.
void stream_rows(int descriptor, const CorpusOptions& options, const TakeRows& take);

}  // namespace pandect
