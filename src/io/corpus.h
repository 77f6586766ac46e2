#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/table.h"
#include "labels/label_table.h"

namespace pandect {

struct CorpusOptions {
    FieldNames text_field{"text"};
    FieldNames label_field{"labels", "label"};
    /// Divides the labels in one cell. Left open, it is "|" in a table, and a JSON string is one label.
    std::optional<std::string> label_separator;
    std::string encoding;
    bool labelled = true;          ///< Without labels, their field is neither needed nor read.
    bool labels_optional = false;  ///< They are read, but a file with no field for them is not refused.
    std::optional<std::size_t> most_rows;
};

struct CorpusRow {
    std::string id;
    std::string text;
    LabelNames labels;
    std::size_t line = 0;
};

/// Reads JSON Lines, CSV or TSV, plain or compressed. A row with no id gets its number, counted from 1.
/// Throws with the file, the line and the cause.
std::vector<CorpusRow> read_corpus(const std::string& path, const CorpusOptions& options);

/// Throws if a corpus that has `rows` may not have one more.
void check_room_for_row(std::size_t rows, const CorpusOptions& options);

/// As `read_corpus`, for a file's text. `extension` is in lower case, with its dot.
std::vector<CorpusRow> parse_corpus(std::string_view text, std::string_view extension, const CorpusOptions& options);
std::vector<CorpusRow> parse_json_lines(std::string_view text, const CorpusOptions& options);
std::vector<CorpusRow> parse_table(std::string_view text, const CorpusOptions& options);

}  // namespace pandect
