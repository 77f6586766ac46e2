#include "formats/table.h"

#include <algorithm>

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"

namespace pandect {
namespace {

constexpr std::size_t most_shown_of_header = 200;

bool is_blank(const std::string& cell) { return trim(cell).empty(); }

/// How many of the required fields a row names.
std::size_t matches(const Cells& row, std::span<const FieldNames> required) {
    return static_cast<std::size_t>(std::ranges::count_if(required, [&](const FieldNames& names) {
        return std::ranges::any_of(row, [&](const std::string& cell) { return is_one_of(cell, names); });
    }));
}

}  // namespace

bool names_column(std::span<const std::string_view> cells, const FieldNames& names) {
    return std::ranges::any_of(cells, [&](std::string_view cell) { return is_one_of(cell, names); });
}

MissingColumn::MissingColumn(std::size_t line, const FieldNames& names, const Cells& header)
    : Error(line_place(line) + ": there is no column " + describe(names) +
            " among: " + join(header, ", ").substr(0, most_shown_of_header)) {}

bool RecordReader::at_cell_end(std::size_t at) const {
    return at >= text_.size() || text_[at] == delimiter_ || text_[at] == '\n' || text_[at] == '\r';
}

std::string RecordReader::plain_cell() {
    const std::size_t begin = at_;
    while (!at_cell_end(at_)) ++at_;
    return std::string(text_.substr(begin, at_ - begin));
}

std::optional<std::string> RecordReader::quoted_cell() {
    std::size_t at = text_.find_first_not_of(' ', at_);
    if (at == text_.npos || text_[at] != '"') return std::nullopt;
    std::string cell;
    for (std::size_t quote = 0; (quote = text_.find('"', ++at)) != text_.npos; cell += '"') {
        cell += text_.substr(at, quote - at);
        at = quote + 1;
        if (at < text_.size() && text_[at] == '"') continue;
        at = std::min(text_.find_first_not_of(' ', at), text_.size());
        if (!at_cell_end(at)) break;
        line_ += static_cast<std::size_t>(std::ranges::count(cell, '\n'));
        at_ = at;
        return cell;
    }
    // Most programs write TSV with no quoting, so there a cell may simply begin with a quotation mark.
    if (delimiter_ == '\t') return std::nullopt;
    throw Error(line_place(line_) + ": a quoted cell is not closed; a quotation mark inside one must be doubled");
}

std::optional<Cells> RecordReader::next() {
    while (at_ < text_.size()) {
        record_line_ = line_;
        Cells cells;
        for (bool more = true; more; ++at_) {
            if (cells.size() == limits::row_cells) {
                throw Error(line_place(line_) + ": the row has more than the limit of " +
                            std::to_string(limits::row_cells) + " cells");
            }
            std::optional<std::string> quoted = quoted_cell();
            cells.push_back(quoted ? std::move(*quoted) : plain_cell());
            more = at_ < text_.size() && text_[at_] == delimiter_;
        }
        if (text_.substr(at_ - 1).starts_with("\r\n")) ++at_;
        ++line_;
        if (!std::ranges::all_of(cells, is_blank)) return cells;
    }
    return std::nullopt;
}

bool RecordEnds::ends_with(char byte) {
    if (place_ == Place::in_quotes) {
        if (byte == '"') place_ = Place::after_quote;
        return false;
    }
    if (byte == '"' && delimiter_ != 0 && place_ != Place::in_plain_cell) {
        place_ = Place::in_quotes;
    } else if (byte == delimiter_ || byte == '\n') {
        place_ = Place::before_cell;
    } else if (byte != ' ' || place_ != Place::before_cell) {
        place_ = Place::in_plain_cell;
    }
    return byte == '\n';
}

Table::Table(std::string_view text, std::span<const FieldNames> required) : records_(text, '\t') {
    std::size_t best = 0;
    // Tab comes first so that it wins for a file of one column, whose commas are then just text.
    for (const char delimiter : {'\t', ',', ';', '|'}) {
        RecordReader reader(text, delimiter);
        try {
            for (std::size_t row = 0; row <= most_rows_above_header; ++row) {
                const std::optional<Cells> cells = reader.next();
                if (!cells || (best == required.size() && reader.line() >= line())) break;
                const std::size_t found = matches(*cells, required);
                // Under the wrong delimiter, a line inside a quoted cell can pass for a header. The real one is above
                // it.
                if (found > best || found == required.size() ||
                    (best == 0 && row == 0 && cells->size() > header_.size())) {
                    best = found;
                    header_ = *cells;
                    records_ = reader;
                }
            }
        } catch (const Error&) {
            continue;  // Quoting makes no sense under the wrong delimiter.
        }
    }
    if (header_.empty()) throw Error("the file is empty");
    for (const FieldNames& names : required) {
        if (!column(names)) throw MissingColumn(line(), names, header_);
    }
}

std::optional<std::size_t> Table::column(const FieldNames& names) const {
    std::optional<std::size_t> found;
    for (std::size_t column = 0; column < header_.size(); ++column) {
        if (!is_one_of(header_[column], names)) continue;
        if (found) throw Error(line_place(line()) + ": two columns are called " + describe(names));
        found = column;
    }
    return found;
}

std::optional<Cells> Table::next() {
    std::optional<Cells> cells = records_.next();
    while (cells == header_) cells = records_.next();  // Files joined end to end repeat it.
    if (!cells) return cells;
    while (cells->size() > header_.size() && is_blank(cells->back())) cells->pop_back();
    if (cells->size() > header_.size()) {
        throw Error(line_place(line()) + ": the row has " + std::to_string(cells->size()) + " cells and the header " +
                    std::to_string(header_.size()) + "; a cell that holds the separator must be in quotation marks");
    }
    cells->resize(header_.size());
    return cells;
}

bool is_one_of(std::string_view field, const FieldNames& names) {
    return std::ranges::any_of(names, [&](const std::string& name) { return same_field(field, name); });
}

std::string describe(const FieldNames& names) { return "\"" + join(names, "\" or \"") + "\""; }

}  // namespace pandect
