#include "io/corpus.h"

#include "base/error.h"
#include "io/strings.h"
#include "text/words.h"

namespace pandect {
namespace {

bool is_json_lines(std::string_view extension, std::string_view text) {
    if (extension == ".csv" || extension == ".tsv") return false;
    return extension == ".jsonl" || extension == ".ndjson" || extension == ".json" || trim(text).starts_with('{');
}

}  // namespace

void check_room_for_row(std::size_t rows, const CorpusOptions& options) {
    if (rows == options.most_rows) throw Error("the file has more than the limit of " + counted(rows, "row"));
}

std::vector<CorpusRow> parse_table(std::string_view text, const CorpusOptions& options) {
    std::vector<FieldNames> required{options.text_field};
    if (options.labelled && !options.labels_optional) required.push_back(options.label_field);
    Table table(text, required);
    const auto id_column = table.column({"id"});
    const auto text_column = table.column(options.text_field);
    const auto label_column = options.labelled ? table.column(options.label_field) : std::nullopt;

    std::vector<CorpusRow> rows;
    while (std::optional<Cells> cells = table.next()) {
        check_room_for_row(rows.size(), options);
        CorpusRow& row = rows.emplace_back(CorpusRow{.line = table.line()});
        if (id_column) row.id = trim((*cells)[*id_column]);
        if (label_column) {
            const std::string_view cell = trim((*cells)[*label_column]);
            if ((cell.starts_with("['") || cell.starts_with("[\"")) && cell.ends_with(']')) {
                throw Error(line_place(row.line) + ": the labels are written as a list; write them as one|another");
            }
            row.labels = split_trimmed(cell, options.label_separator.value_or("|"));
        }
        if (text_column) row.text = std::move((*cells)[*text_column]);
    }
    return rows;
}

std::vector<CorpusRow> parse_corpus(std::string_view text, std::string_view extension, const CorpusOptions& options) {
    auto rows = is_json_lines(extension, text) ? parse_json_lines(text, options) : parse_table(text, options);
    if (rows.empty()) throw Error("the file has no rows");
    for (std::size_t row = 0; row < rows.size(); ++row) {
        at_place(line_place(rows[row].line), [&] { check_document_size(rows[row].text.size()); });
        if (rows[row].id.empty()) rows[row].id = std::to_string(row + 1);
    }
    return rows;
}

}  // namespace pandect
