#include "formats/xlsx_output.h"

#include "base/strings.h"
#include "formats/zip_layout.h"
#include "text/unicode.h"

namespace pandect {
namespace {

// Excel's own limits.
constexpr std::size_t most_sheet_rows = 1'048'576;
constexpr std::size_t longest_sheet_cell = 32'000;

std::string xml_text(std::string_view text) {
    std::string escaped;
    for (std::size_t at = 0; at < std::min(text.size(), longest_sheet_cell);) {
        const char32_t code = next_code_point(text, at);
        const bool is_barred = (code < ' ' && code != '\t' && code != '\n') || code == 0xFFFE || code == 0xFFFF;
        if (code == '&' || code == '<' || code == '>') {
            escaped += "&#" + std::to_string(static_cast<int>(code)) + ";";
        } else if (code == '_' && text.substr(at).starts_with('x') && text.size() > at + 5 && text[at + 5] == '_') {
            escaped += "_x005F_";  // Excel would read "_x0041_" as "A".
        } else {
            append_utf8(escaped, is_barred ? U' ' : code);
        }
    }
    return escaped;
}

std::string column_letters(std::size_t column) {
    return (column < 26 ? "" : column_letters(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

std::string sheet_xml(std::span<const Cells> rows) {
    std::vector<std::size_t> widths;
    std::string data;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::string number = std::to_string(row + 1);
        data += R"(<row r=")" + number + R"(">)";
        widths.resize(std::max(widths.size(), rows[row].size()), 8);
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            const std::string& cell = rows[row][column];
            if (cell.empty()) continue;
            widths[column] = std::clamp<std::size_t>(count_code_points(cell) + 4, widths[column], 50);
            data.append(R"(<c r=")").append(column_letters(column)).append(number);
            const bool is_share = column < rows[0].size() && rows[0][column] == "confidence" && cell.ends_with('%');
            if (const auto percent = is_share ? parse_whole(cell.substr(0, cell.size() - 1)) : std::nullopt) {
                data += R"(" s="3"><v>)" + std::to_string(*percent) + "E-2</v></c>";
            } else {
                data.append(row == 0 ? R"(" s="2)" : R"(" s="1)")
                    .append(R"(" t="inlineStr"><is><t xml:space="preserve">)");
                data.append(xml_text(cell)).append("</t></is></c>");
            }
        }
        data += "</row>";
    }
    std::string columns;
    for (std::size_t column = 1; column <= widths.size(); ++column) {
        const std::string number = std::to_string(column);
        columns.append(R"(<col min=")").append(number).append(R"(" max=")").append(number);
        columns.append(R"(" customWidth="1" width=")").append(std::to_string(widths[column - 1])).append(R"("/>)");
    }
    return R"(<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" )"
           R"(state="frozen"/></sheetView></sheetViews>)" +
           (columns.empty() ? "" : "<cols>" + columns + "</cols>") + "<sheetData>" + data + "</sheetData>";
}

/// The usual cell, text, a heading, and a percentage.
constexpr const char* sheet_styles =
    R"(<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
    R"(<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>)"
    R"(<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf xfId="0"/>)"
    R"(<xf xfId="0" numFmtId="49" applyNumberFormat="1"/><xf xfId="0" fontId="1" applyFont="1"/>)"
    R"(<xf xfId="0" numFmtId="9" applyNumberFormat="1"/></cellXfs>)"
    R"(<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)";

}  // namespace

std::string xlsx_file(std::span<const Cells> rows) {
    if (rows.size() > most_sheet_rows) throw Error("a sheet holds at most " + counted(most_sheet_rows, "row"));
    const std::string schemas = "http://schemas.openxmlformats.org/";
    const std::string of_sheets = schemas + "spreadsheetml/2006/main";
    const std::string of_links = schemas + "package/2006/relationships";
    const std::string link_types = schemas + "officeDocument/2006/relationships";
    const auto link = [&](const std::string& type, const std::string& target) {
        return R"(<Relationship Id=")" + type + R"(" Type=")" + link_types + "/" + type + R"(" Target=")" + target +
               R"("/>)";
    };
    const auto typed = [](const std::string& part, const std::string& type) {
        return R"(<Override PartName="/xl/)" + part +
               R"(.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.)" + type +
               R"(+xml"/>)";
    };

    ZipLayout zip;
    std::string file;
    const auto add = [&](std::string_view path, const std::string& root, const std::string& space,
                         const std::string& body) {
        const std::string xml = R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?><)" + root + R"( xmlns=")" +
                                space + R"(">)" + body + "</" + root + ">";
        file.append(zip.open(path, xml.size(), crc32_of(xml))).append(xml);
    };
    add("[Content_Types].xml", "Types", schemas + "package/2006/content-types",
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
        R"(<Default Extension="xml" ContentType="application/xml"/>)" +
            typed("workbook", "sheet.main") + typed("worksheets/sheet1", "worksheet") + typed("styles", "styles"));
    add("_rels/.rels", "Relationships", of_links, link("officeDocument", "xl/workbook.xml"));
    add("xl/workbook.xml", "workbook", of_sheets,
        R"(<bookViews><workbookView/></bookViews><sheets><sheet name="Documents" sheetId="1" xmlns:r=")" + link_types +
            R"(" r:id="worksheet"/></sheets>)");
    add("xl/_rels/workbook.xml.rels", "Relationships", of_links,
        link("worksheet", "worksheets/sheet1.xml") + link("styles", "styles.xml"));
    add("xl/styles.xml", "styleSheet", of_sheets, sheet_styles);
    add("xl/worksheets/sheet1.xml", "worksheet", of_sheets, sheet_xml(rows));
    return file + zip.close();
}

}  // namespace pandect
