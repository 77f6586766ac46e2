#include <set>

#include "base/strings.h"
#include "formats/documents/office.h"

namespace pandect {
namespace {

std::size_t repeats_of(XmlNode node, std::string_view attribute) {
    constexpr std::uint64_t most = 1 << 20;
    return static_cast<std::size_t>(
        std::clamp<std::uint64_t>(parse_whole(node.attribute(attribute)).value_or(1), 1, most));
}

class OpenDocumentReading {
public:
    OpenDocumentReading(XmlNode root, XmlNode styles, const Package& package) : package_(package) {
        note_hiding_styles(root.child("styles"));
        note_hiding_styles(root.child("automatic-styles"));
        note_hiding_styles(styles.child("styles"));
    }

    std::string text_of(XmlNode node) {
        Prose text;
        add_children(node, text, false);
        // A note may hold another, which then joins the list.
        for (std::size_t at = 0; at < notes_.size(); ++at) add_children(notes_[at], text, false);
        notes_.clear();
        return text.text();
    }

    std::vector<Sheet> sheets_of(XmlNode spreadsheet) {
        std::vector<Sheet> sheets;
        for (const XmlNode table : spreadsheet) {
            if (table.name() != "table") continue;
            Sheet& sheet = sheets.emplace_back(Sheet{.name = std::string(table.attribute("name"))});
            sheet.is_hidden = is_hidden(table);
            if (!sheet.is_hidden) add_rows(table, sheet);
        }
        return sheets;
    }

    std::size_t hidden_slides = 0;
    std::size_t comments = 0;

private:
    void note_hiding_styles(XmlNode styles) {
        for (const XmlNode style : styles) {
            if (style.child("text-properties").attribute("display") == "none" ||
                style.child("table-properties").attribute("display") == "false" ||
                style.child("drawing-page-properties").attribute("visibility") == "hidden") {
                hiding_.emplace(style.attribute("name"));
            }
        }
    }

    bool is_hidden(XmlNode node) const {
        return node.attribute("display") == "none" || node.attribute("is-hidden") == "true" ||
               hiding_.contains(node.attribute("style-name"));
    }

    void add_rows(XmlNode group, Sheet& sheet) {
        for (const XmlNode row : group) {
            if (is_listed(row.name(), "table-header-rows table-rows table-row-group")) add_rows(row, sheet);
            if (row.name() == "shapes") sheet.drawn_text += text_of(row);
            if (row.name() != "table-row") continue;
            for (std::size_t column = 0; const XmlNode cell : row) {
                if (cell.is_text()) continue;
                const std::string_view date = cell.attribute("date-value");
                const std::string text = date.empty() ? text_of(cell) : std::string(date.substr(0, date.find('T')));
                const std::size_t repeats = repeats_of(cell, "number-columns-repeated");
                for (std::size_t copy = 0; copy < repeats && !text.empty(); ++copy)
                    filler_.add_cell(column + copy, text);
                column = std::min(column + repeats, limits::row_cells);
            }
            filler_.end_row(sheet, repeats_of(row, "number-rows-repeated"));
        }
    }

    void add_children(XmlNode node, Prose& text, bool in_paragraph) {
        for (const XmlNode inner : node) add(inner, text, in_paragraph);
    }

    void add(XmlNode node, Prose& text, bool in_paragraph) {
        if (node.is_text()) return in_paragraph ? text.add_collapsed(node.text()) : void();
        const std::string_view name = node.name();
        if (is_hidden(node)) {
            hidden_slides += name == "page" ? 1 : 0;
            return;
        }
        comments += name == "annotation" ? 1 : 0;
        const bool is_unseen = is_listed(name, "tracked-changes annotation ruby-text desc binary-data script") ||
                               name.ends_with("-source") || (name == "title" && !in_paragraph);
        if (is_unseen || is_listed(node.attribute("class"), "page-number footer date-time")) return;
        if (name == "s" || name == "note") text.end_word();
        if (name == "note") return notes_.push_back(node.child("note-body"));
        if (name == "tab") return text.add("\t");
        if (name == "object" || name == "object-ole") return package_.take_embedded(node.attribute("href"));
        if (name == "frame") add_scan(node, text);

        const bool is_paragraph = name == "p" || name == "h";
        if (is_paragraph || name == "line-break") text.end_line();
        add_children(node, text, is_paragraph || (in_paragraph && !is_listed(name, "frame custom-shape g")));
        if (is_paragraph) text.end_line();
    }

    void add_scan(XmlNode frame, Prose& text) {
        const std::string path(frame.child("image").attribute("href"));
        const bool is_large = is_page_sized(frame.attribute("width"), frame.attribute("height"));
        if (package_.has(path) && is_large && scans_.insert(path).second) package_.read_scan(path, text);
    }

    const Package& package_;
    std::set<std::string, std::less<>> hiding_;
    std::set<std::string> scans_;
    std::vector<XmlNode> notes_;
    SheetFiller filler_;
};

}  // namespace

void read_open_document(XmlNode root, const Package& package) {
    const XmlDocument styles = package.xml("styles.xml");
    OpenDocumentReading reading(root, styles.root(), package);
    const XmlNode body = root.child("body");
    if (const XmlNode spreadsheet = body.child("spreadsheet"))
        return read_sheets(reading.sheets_of(spreadsheet), package.file);
    Prose text;
    text.add_line(reading.text_of(body));
    if (body.child("text"))
        text.add_new_lines(reading.text_of((styles.root() ? styles.root() : root).child("master-styles")));
    package.file.reading.text = text.text();
    if (reading.comments > 0) package.file.warn("left out " + counted(reading.comments, "comment"));
    if (reading.hidden_slides > 0) package.file.warn("left out " + counted(reading.hidden_slides, "hidden slide"));
}

}  // namespace pandect
