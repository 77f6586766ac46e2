#include "formats/corpus.h"

#include "base/error.h"
#include "base/strings.h"
#include "formats/annif.h"
#include "formats/fasttext_lines.h"
#include "formats/label_cells.h"
#include "formats/row_parser.h"
#include "formats/sparse_rows.h"
#include "text/words.h"

namespace pandect {
namespace {

bool holds_json(std::string_view extension, std::string_view text) {
    if (extension == ".csv" || extension == ".tsv") return false;
    return extension == ".jsonl" || extension == ".ndjson" || extension == ".json" || trim(text).starts_with('{') ||
           (trim(text).starts_with('[') && trim(trim(text).substr(1)).starts_with('{'));
}

}  // namespace

void check_room_for_row(std::size_t rows, const CorpusOptions& options) {
    if (rows == options.most_rows) throw Error("the file has more than the limit of " + counted(rows, "row"));
}

std::vector<CorpusRow> parse_rows(std::string_view text, std::string_view extension, RowParser& parser) {
    const CorpusOptions& options = parser.options();
    std::vector<CorpusRow> rows;
    if (holds_json(extension, text)) {
        rows = parse_json(text, extension, parser);
    } else if (is_sparse_rows(text)) {
        rows = parse_sparse_rows(text, options);
    } else if (is_fasttext(text, options)) {
        rows = parse_fasttext(text, options);
    } else {
        rows = is_annif_tsv(text, options) ? parse_annif_tsv(text, options) : parse_table(text, parser);
    }
    for (const CorpusRow& row : rows) at_place(line_place(row.line), [&] { check_document_size(row.text.size()); });
    return rows;
}

std::vector<CorpusRow> parse_rows(const FileReading& reading, RowParser& parser) {
    std::vector<CorpusRow> rows;
    for (const std::string& table : reading.tables) {
        for (CorpusRow& row : parse_rows(table, reading.table_extension, parser)) {
            check_room_for_row(rows.size(), parser.options());
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

void finish_rows(std::vector<CorpusRow>& rows, const RowParser& parser) {
    if (rows.empty()) throw Error("the file has no rows");
    parser.check_fields();
    settle_labels(rows, parser.options());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (const auto wanted = parser.options().content) check_content(rows[row], *wanted);
        if (rows[row].id.empty()) rows[row].id = std::to_string(row + 1);
    }
}

std::vector<CorpusRow> parse_corpus(std::string_view text, std::string_view extension, const CorpusOptions& options) {
    RowParser parser(options);
    std::vector<CorpusRow> rows = parse_rows(text, extension, parser);
    finish_rows(rows, parser);
    return rows;
}

std::vector<CorpusRow> parse_corpus(const FileReading& reading, const CorpusOptions& options) {
    RowParser parser(options);
    std::vector<CorpusRow> rows = parse_rows(reading, parser);
    finish_rows(rows, parser);
    return rows;
}

void check_content(Input row, Content wanted) {
    if (row.features ? wanted == Content::features : wanted == Content::text || trim(row.text).empty()) return;
    throw Error(wanted == Content::text
                    ? "holds numbered features, but the model reads text"
                    : "holds text, but the model reads numbered features; give it a corpus in the sparse format");
}

}  // namespace pandect
