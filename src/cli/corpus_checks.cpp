#include "cli/corpus_checks.h"

#include <format>
#include <unordered_map>
#include <unordered_set>

#include "cli/terminal.h"
#include "io/strings.h"
#include "text/unicode.h"

namespace pandect::cli {
namespace {

/// Without case, accents or a final full stop.
std::string plain_spelling(std::string_view label) {
    if (label.ends_with('.')) label.remove_suffix(1);
    std::string plain;
    for (std::size_t at = 0; at < label.size();) {
        const char32_t code = next_code_point(label, at);
        const auto folding = folding_of(char_info(code));
        for (const char32_t part : folding.empty() ? std::span(&code, 1) : folding) {
            if ((part & accent_flag) == 0) append_utf8(plain, part);
        }
    }
    return plain;
}

}  // namespace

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

void warn_of_look_alike_labels(const LabelTable& labels) {
    std::unordered_map<std::string, Id> first_spelled;
    std::size_t count = 0;
    std::string example;
    for (Id label = 0; label < labels.size(); ++label) {
        const auto [first, is_new] = first_spelled.emplace(plain_spelling(labels.id(label)), label);
        if (!is_new && count++ == 0)
            example = std::format(R"("{}" and "{}")", labels.id(first->second), labels.id(label));
    }
    if (count > 0)
        warn(
            std::format("{} spelled almost like another, and kept apart (first {})", counted(count, "label"), example));
}

}  // namespace pandect::cli
