#include "formats/fasttext_lines.h"

#include <algorithm>

#include "base/strings.h"
#include "formats/table.h"

namespace pandect {
namespace {

constexpr std::string_view label_mark = "__label__";

bool is_label(std::string_view token) { return token.starts_with(label_mark); }

CorpusRow parse_line(Line line, bool labelled) {
    CorpusRow row{.line = line.number};
    // Or a label would swallow the words after a no-break space.
    const std::string spaced = join(split_trimmed(line.text, "\u00A0"), " ");
    for (const std::string_view token : tokens_of(spaced)) {
        if (!is_label(token)) {
            row.text.append(row.text.empty() ? "" : " ").append(token);
        } else if (labelled && token != label_mark) {
            row.labels.emplace_back(token.substr(label_mark.size()));
        }
    }
    return row;
}

}  // namespace

bool is_fasttext(std::string_view text, const CorpusOptions& options) {
    constexpr std::size_t enough_lines = 30;
    bool found = false;
    visit_lines(text, [&](Line line) {
        // A table's cells may hold such labels too, but its header comes first.
        const auto cells = tokens_of(line.text, "\t,;|\"");
        if (names_column(cells, options.text_field) && names_column(cells, options.label_field)) return false;
        found = std::ranges::any_of(tokens_of(line.text), is_label);
        return !found && !names_column(cells, options.text_field) && line.number < enough_lines;
    });
    return found;
}

std::vector<CorpusRow> parse_fasttext(std::string_view text, const CorpusOptions& options) {
    std::vector<CorpusRow> rows;
    visit_lines(text, [&](Line line) {
        if (line.text.empty()) return true;
        check_room_for_row(rows.size(), options);
        rows.push_back(parse_line(line, options.labelled));
        return true;
    });
    return rows;
}

}  // namespace pandect
