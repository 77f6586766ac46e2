#include "cli/corpus_checks.h"

#include <format>
#include <unordered_set>

#include "cli/terminal.h"
#include "io/strings.h"

namespace pandect::cli {

bool lacks_text(const CorpusRow& row) { return trim(row.text).empty(); }
bool lacks_labels(const CorpusRow& row) { return row.labels.empty(); }

void warn_of_rows(const std::string& path, std::span<const CorpusRow> rows, std::string_view what,
                  const std::function<bool(const CorpusRow&)>& affected) {
    std::size_t count = 0;
    std::size_t first_line = 0;
    for (const CorpusRow& row : rows) {
        if (affected(row) && count++ == 0) first_line = row.line;
    }
    if (count > 0) warn(std::format("{}: {} {} (first on line {})", path, counted(count, "row"), what, first_line));
}

void warn_of_repeated_ids(const std::string& path, std::span<const CorpusRow> rows) {
    std::unordered_set<std::string_view> seen;
    warn_of_rows(path, rows, "with a repeated id", [&](const CorpusRow& row) { return !seen.insert(row.id).second; });
}

}  // namespace pandect::cli
