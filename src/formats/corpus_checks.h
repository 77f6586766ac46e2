#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "formats/corpus.h"

namespace pandect {

/// Is told of what deserves a warning, without the file's name.
using Warn = std::function<void(std::string)>;

/// How a warning introduces the number of a row that came from a file.
inline constexpr std::string_view on_line = "on line";

bool lacks_text(const CorpusRow& row);
bool lacks_labels(const CorpusRow& row);

/// Warns once with the number of rows that `affected` holds for, and the first one's place.
void warn_of_rows(std::span<const CorpusRow> rows, std::string_view what,
                  const std::function<bool(const CorpusRow&)>& affected, const Warn& warn,
                  std::string_view place = on_line);

void warn_of_repeated_ids(std::span<const CorpusRow> rows, const Warn& warn);

/// Of rows with no text and of repeated ids. They are classified all the same.
void warn_of_odd_rows(std::span<const CorpusRow> rows, const Warn& warn);

/// Labels are opaque, so "Tax" and "tax." stay two. That is seldom what was meant.
void warn_of_look_alike_labels(const LabelTable& labels, const Warn& warn);

}  // namespace pandect
