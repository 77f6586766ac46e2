#include "base/error.h"
#include "base/strings.h"
#include "formats/documents/office.h"
#include "formats/documents/tables.h"

namespace pandect {
namespace {

/// Not `csv_row`, which alters a cell that looks like a formula.
std::string as_table_text(const Sheet& sheet) {
    std::size_t width = 2;
    for (const Cells& row : sheet.rows) width = std::max(width, row.size());
    std::string text;
    for (const Cells& row : sheet.rows) {
        for (const std::string& cell : row) {
            text += '"';
            for (const char byte : cell) text.append(byte == '"' ? 2 : 1, byte);
            text += "\",";
        }
        // The header must be as wide as any row, and other rows may be short.
        if (static_cast<std::size_t>(&row - sheet.rows.data()) <= most_rows_above_header)
            text.append(width - row.size(), ',');
        text.back() = '\n';
    }
    return text;
}

/// Only titles stand above a header. In a term sheet, "Text" is one value among others.
bool may_have_header(const Sheet& sheet, const DocumentOptions& options) {
    if (!options.text_field.empty()) return true;
    std::ptrdiff_t widest = 0;
    for (const Cells& row : sheet.rows) {
        const std::ptrdiff_t width = std::ssize(row) - std::ranges::count(row, "");
        if (std::ranges::any_of(row, [](const std::string& cell) { return same_field(cell, "text"); }))
            return width > widest || widest <= 1;
        widest = std::max(widest, width);
    }
    return false;
}

std::string as_one_document(const std::vector<Sheet>& sheets) {
    Prose text;
    for (const Sheet& sheet : sheets) {
        // "Sheet1", in any language, says nothing.
        const bool is_named = !sheet.name.empty() && (sheet.name.back() < '0' || sheet.name.back() > '9');
        if (is_named) text.add_line(sheet.name);
        for (Cells row : sheet.rows) {
            std::erase(row, "");
            text.add_line(join(row, "\t"));
        }
        text.add_line(sheet.drawn_text);
    }
    return text.text();
}

}  // namespace

void SheetFiller::count(std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ > limits::document_file_bytes) {
        throw Error("the workbook's cells take more than the limit of " +
                    limits::in_mebibytes(limits::document_file_bytes));
    }
}

void SheetFiller::add_cell(std::size_t column, std::string text) {
    if (trim(text).empty()) return;
    if (column >= limits::row_cells)
        throw Error("a row has more than the limit of " + counted(limits::row_cells, "cell"));
    if (column >= row_.size()) row_.resize(column + 1);
    count(text.size());
    row_[column] = std::move(text);
}

void SheetFiller::end_row(Sheet& sheet, std::size_t repeats) {
    // The same in every build, and about what an empty cell takes.
    constexpr std::size_t cell_bytes = 32;
    std::size_t text_bytes = 0;
    for (const std::string& cell : row_) text_bytes += cell.size();
    for (std::size_t copy = 0; copy < repeats && !row_.empty(); ++copy) {
        count(row_.size() * cell_bytes + (copy == 0 ? 0 : text_bytes));
        sheet.rows.push_back(row_);
    }
    row_.clear();
}

void read_sheets(std::vector<Sheet> sheets, FileInHand& file) {
    if (const auto hidden = std::ranges::count(sheets, true, &Sheet::is_hidden)) {
        file.warn("left out " + counted(static_cast<std::size_t>(hidden), "hidden sheet"));
    }
    std::erase_if(sheets, [](const Sheet& sheet) { return sheet.rows.empty() && sheet.drawn_text.empty(); });
    std::vector<std::string> others;
    for (const Sheet& sheet : sheets) {
        std::string table = may_have_header(sheet, file.options) ? as_table_text(sheet) : "";
        if (table.empty() || !take_as_corpus(table, ".csv", file)) others.push_back(sheet.name);
    }
    if (file.reading.tables.empty()) {
        if (!sheets.empty()) note_missing_text_column(as_table_text(sheets[0]), file);
        file.reading.text = as_one_document(sheets);
    } else if (!others.empty()) {
        file.warn("left out " + counted(others.size(), "sheet") + " with no column of texts (first " + others[0] + ")");
    }
}

}  // namespace pandect
