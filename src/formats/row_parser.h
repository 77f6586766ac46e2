#pragma once

#include <span>

#include "formats/corpus.h"
#include "formats/json_fields.h"

namespace pandect {

/// Makes rows of records with named fields, from JSON, Parquet or a table. One parser serves all the files of a corpus.
class RowParser {
public:
    explicit RowParser(const CorpusOptions& options) : options_(options) {}

    const CorpusOptions& options() const { return options_; }

    /// Whether a field of this name can matter.
    bool reads(std::string_view key) const;

    CorpusRow parse(std::span<const JsonField> fields);

    /// Whether the user named the field of labels, so that no other will do.
    bool has_named_labels() const;
    bool saw_labels() const { return saw_labels_; }

    /// A field that no record has is a wrong name, not missing data.
    void check_fields() const;

private:
    const CorpusOptions& options_;
    bool saw_row_ = false;
    bool saw_text_ = false;
    bool saw_labels_ = false;
};

/// Of the table's last row, whose cells these are.
CorpusRow parse_cells(const Table& table, Cells cells, RowParser& parser);

/// Of a line of JSON Lines.
CorpusRow parse_object(std::string_view text, std::size_t line, RowParser& parser);

std::vector<CorpusRow> parse_table(std::string_view text, RowParser& parser);

/// JSON Lines, an array of objects or, in a ".json" file, one object over many lines.
std::vector<CorpusRow> parse_json(std::string_view text, std::string_view extension, RowParser& parser);

/// The two halves of `parse_corpus`: what is done to each file, and what is done once to the rows of them all.
std::vector<CorpusRow> parse_rows(std::string_view text, std::string_view extension, RowParser& parser);
std::vector<CorpusRow> parse_rows(const FileReading& reading, RowParser& parser);
void finish_rows(std::vector<CorpusRow>& rows, const RowParser& parser);

}  // namespace pandect
