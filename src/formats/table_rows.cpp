#include <algorithm>
#include <array>
#include <format>
#include <utility>

#include "base/error.h"
#include "base/strings.h"
#include "formats/row_parser.h"

namespace pandect {
namespace {

const FieldNames tick_marks{"1", "1.0", "true"};
const FieldNames blank_marks{"", "0", "0.0", "false"};

bool is_tick(std::string_view cell) { return is_one_of(cell, tick_marks); }
bool is_tick_or_blank(std::string_view cell) { return is_tick(cell) || is_one_of(cell, blank_marks); }

/// Follows the columns that could each stand for one label, with a 1 in its rows and a 0 in the others.
class TickColumns {
public:
    TickColumns(const Cells& header, const RowParser& parser) {
        for (const std::string& name : header) {
            columns_.push_back({.name = trim(name), .is_spare = !trim(name).empty() && !parser.reads(name)});
        }
    }

    void add(const Cells& cells, Id row, std::size_t line) {
        for (std::size_t at = 0; at < cells.size(); ++at) {
            Column& column = columns_[at];
            if (!column.is_spare) continue;
            if (is_tick(cells[at])) column.ticked.push_back(row);
            if (!is_tick_or_blank(cells[at]) && column.odd_cells++ == 0) column.first_odd_line = line;
        }
    }

    /// Returns false, and labels nothing, unless there are two or more. Throws at a slip in one of them, which would
    /// otherwise lose its label.
    bool label(std::vector<CorpusRow>& rows) {
        const std::size_t most_slips = std::max<std::size_t>(1, rows.size() / 10);
        std::erase_if(columns_,
                      [&](const Column& column) { return column.ticked.empty() || column.odd_cells > most_slips; });
        if (columns_.size() < 2) return false;
        for (const Column& column : columns_) {
            if (column.odd_cells > 0) {
                throw Error(std::format("{}: the column \"{}\" marks a label with 1 or 0, but here it holds neither",
                                        line_place(column.first_odd_line), column.name));
            }
            for (const Id row : column.ticked) rows[row].labels.emplace_back(column.name);
        }
        return true;
    }

private:
    struct Column {
        std::string_view name;
        bool is_spare = false;
        Ids ticked{};
        std::size_t odd_cells = 0;
        std::size_t first_odd_line = 0;
    };

    std::vector<Column> columns_;
};

/// A header with a column of labels is preferred, since a title above it may happen to be the word "text".
Table open_table(std::string_view text, const CorpusOptions& options) {
    if (options.labelled) {
        try {
            return {text, std::array{options.text_field, options.label_field}};
        } catch (const MissingColumn&) {
            return {text, std::array{options.text_field}};
        }
    }
    return {text, std::array{options.text_field}};
}

/// Where any cell has a bar, that is the separator, and commas are part of the labels.
void split_at_bars(std::vector<CorpusRow>& rows) {
    const auto has_bar = [](const CorpusRow& row) {
        return row.has_undivided_cell && row.labels[0].find('|') != std::string::npos;
    };
    if (std::ranges::none_of(rows, has_bar)) return;
    for (CorpusRow& row : rows) {
        if (std::exchange(row.has_undivided_cell, false)) row.labels = split_trimmed(row.labels[0], "|");
    }
}

}  // namespace

CorpusRow parse_cells(const Table& table, Cells cells, RowParser& parser) {
    std::vector<JsonField> fields;
    for (std::size_t column = 0; const std::string& name : table.header()) {
        if (std::string& cell = cells[column++]; parser.reads(name)) {
            fields.emplace_back(JsonField{name}).values.emplace_back(std::move(cell));
        }
    }
    CorpusRow row = at_place(line_place(table.line()), [&] { return parser.parse(fields); });
    row.id = std::string(trim(row.id));
    row.line = table.line();
    return row;
}

std::vector<CorpusRow> parse_table(std::string_view text, RowParser& parser) {
    const CorpusOptions& options = parser.options();
    Table table = open_table(text, options);
    const Cells& header = table.header();
    const std::size_t header_line = table.line();
    table.column({"id"});

    RowParser own(options);
    TickColumns ticks(header, parser);
    std::vector<CorpusRow> rows;
    while (std::optional<Cells> cells = table.next()) {
        check_room_for_row(rows.size(), options);
        ticks.add(*cells, static_cast<Id>(rows.size()), table.line());
        rows.push_back(parse_cells(table, std::move(*cells), own));
    }
    split_at_bars(rows);
    if (!options.labelled || own.saw_labels() || rows.empty()) return rows;
    const bool ticked = !parser.has_named_labels() && ticks.label(rows);
    if (!ticked && !options.labels_optional) throw MissingColumn(header_line, options.label_field, header);
    return rows;
}

bool is_tabbed_corpus(std::string_view text, const CorpusOptions& options) {
    constexpr std::size_t enough_lines = 31;
    bool found = false;
    visit_lines(text, [&](Line line) {
        const std::vector<std::string_view> cells = tokens_of(line.text, "\t\"");
        found = cells.size() > 1 && names_column(cells, options.text_field) &&
                (names_column(cells, options.label_field) || names_column(cells, {"id"}));
        return !found && line.number < enough_lines;
    });
    return found;
}

}  // namespace pandect
