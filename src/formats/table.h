#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace pandect {

using Cells = std::vector<std::string>;

inline constexpr std::size_t most_rows_above_header = 30;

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
    RecordReader(std::string_view text, char delimiter, std::size_t first_line = 1)
        : text_(text), delimiter_(delimiter), line_(first_line) {}

    char delimiter() const { return delimiter_; }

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
    std::size_t line_;
    std::size_t record_line_ = 1;
};

/// Finds where records end in text that comes a byte at a time.
class RecordEnds {
public:
    /// With a delimiter of 0 nothing is quoted, and each line is a record.
    explicit RecordEnds(char delimiter = 0) : delimiter_(delimiter) {}

    bool ends_with(char byte);

private:
    enum class Place : std::uint8_t { before_cell, in_plain_cell, in_quotes, after_quote };

    char delimiter_;
    Place place_ = Place::before_cell;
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
    char delimiter() const { return records_.delimiter(); }

    /// Takes its next rows from more of the same file.
    void go_on_with(std::string_view text, std::size_t first_line) { records_ = {text, delimiter(), first_line}; }

private:
    RecordReader records_;
    Cells header_;
};

bool is_one_of(std::string_view field, const FieldNames& names);

/// Such as `"labels" or "label"`.
std::string describe(const FieldNames& names);

}  // namespace pandect
