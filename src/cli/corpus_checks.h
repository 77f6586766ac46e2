#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "io/corpus.h"

namespace pandect::cli {

bool lacks_text(const CorpusRow& row);
bool lacks_labels(const CorpusRow& row);

/// Warns once with the number of rows that `affected` holds for, and the first one's line.
void warn_of_rows(const std::string& path, std::span<const CorpusRow> rows, std::string_view what,
                  const std::function<bool(const CorpusRow&)>& affected);

void warn_of_repeated_ids(const std::string& path, std::span<const CorpusRow> rows);

/// Labels are opaque, so "Tax" and "tax." stay two. That is seldom what was meant.
void warn_of_look_alike_labels(const LabelTable& labels);

}  // namespace pandect::cli
