#include "formats/corpus_checks.h"

#include <unordered_map>
#include <unordered_set>

#include "base/strings.h"
#include "text/unicode.h"

namespace pandect {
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

bool lacks_text(const CorpusRow& row) { return row.features.empty() && trim(row.text).empty(); }
bool lacks_labels(const CorpusRow& row) { return row.labels.empty(); }

void warn_of_rows(std::span<const CorpusRow> rows, std::string_view what,
                  const std::function<bool(const CorpusRow&)>& affected, const Warn& warn, std::string_view place) {
    std::size_t count = 0;
    std::string first;
    for (const CorpusRow& row : rows) {
        if (!affected(row) || count++ > 0) continue;
        first = row.place.empty() ? std::string(place) + " " + std::to_string(row.line) : row.place;
    }
    if (count == 0) return;
    warn(counted(count, "row") + " " + std::string(what) + " (first " + first + ")");
}

void warn_of_repeated_ids(std::span<const CorpusRow> rows, const Warn& warn) {
    std::unordered_set<std::string_view> seen;
    const auto repeats = [&](const CorpusRow& row) { return !row.id.empty() && !seen.insert(row.id).second; };
    warn_of_rows(rows, "with a repeated id", repeats, warn);
}

void warn_of_odd_rows(std::span<const CorpusRow> rows, const Warn& warn) {
    warn_of_rows(rows, "with no text", [](const CorpusRow& row) { return row.error.empty() && lacks_text(row); }, warn);
    warn_of_repeated_ids(rows, warn);
}

void warn_of_look_alike_labels(const LabelTable& labels, const Warn& warn) {
    std::unordered_map<std::string, Id> first_spelled;
    std::size_t count = 0;
    std::string example;
    for (Id label = 0; label < labels.size(); ++label) {
        const auto [first, is_new] = first_spelled.emplace(plain_spelling(labels.id(label)), label);
        if (is_new || count++ > 0) continue;
        example = '"' + std::string(labels.id(first->second)) + "\" and \"" + std::string(labels.id(label)) + '"';
    }
    if (count > 0)
        warn(counted(count, "label") + " spelled almost like another, and kept apart (first " + example + ")");
}

}  // namespace pandect
