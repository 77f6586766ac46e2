#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace pandect {

using Cells = std::vector<std::string>;

/// The names that a field may go by.
using FieldNames = std::vector<std::string>;

/// Whether these cells, of what may be a header, name the column.
bool names_column(std::span<const std::string_view> cells, const FieldNames& names);

class MissingColumn : public Error {
public:
    MissingColumn(std::size_t line, const FieldNames& names, const Cells& header);
};

/// Splits delimited text into records, and knows the line that each starts on.
class RecordReader {
public:
    RecordReader(std::string_view text, char delimiter) : text_(text), delimiter_(delimiter) {}

    /// The next record that is not blank. Throws if a quotation mark is never closed.
    std::optional<Cells> next();
    std::size_t line() const { return record_line_; }

private:
    std::optional<std::string> quoted_cell();
    std::string plain_cell();
    bool at_cell_end(std::size_t at) const;

    std::string_view text_;
    char delimiter_;
    std::size_t at_ = 0;
    std::size_t line_ = 1;
    std::size_t record_line_ = 1;
};

/// A CSV or TSV file as spreadsheets save it. The header is the first row that has every required column, under
/// whichever of comma, semicolon, tab and bar gives one. So a title above it does no harm.
class Table {
public:
    Table(std::string_view text, std::span<const FieldNames> required);

    const Cells& header() const { return header_; }

    /// Throws if two columns answer to the names.
    std::optional<std::size_t> column(const FieldNames& names) const;

    /// The next row, with as many cells as the header.
    std::optional<Cells> next();
    std::size_t line() const { return records_.line(); }

private:
    RecordReader records_;
    Cells header_;
};

bool is_one_of(std::string_view field, const FieldNames& names);

/// Such as `"labels" or "label"`.
std::string describe(const FieldNames& names);

}  // namespace pandect
