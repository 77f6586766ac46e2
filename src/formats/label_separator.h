#pragma once

#include <span>
#include <string>

#include "formats/corpus.h"

namespace pandect {

/// What divides the labels in the undivided cells, or nothing if each is one label. A label may well hold a comma or
/// a space, so the cells count as lists only if their parts are labels elsewhere. Throws if that is in doubt.
std::string find_label_separator(std::span<const CorpusRow> rows, const CorpusOptions& options);

}  // namespace pandect
