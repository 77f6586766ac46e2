#include <charconv>
#include <chrono>
#include <cmath>
#include <format>
#include <set>

#include "base/strings.h"
#include "formats/documents/images.h"
#include "formats/documents/office.h"
#include "formats/file_kind.h"
#include "text/unicode.h"

namespace pandect {
namespace {

/// Excel writes a character that XML cannot hold as "_x000D_".
std::string without_escapes(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at, 7);
        unsigned code = 0;
        if (rest.size() == 7 && rest.starts_with("_x") && rest.ends_with('_') &&
            std::from_chars(&rest[2], &rest[6], code, 16).ptr == &rest[6]) {
            append_utf8(plain, code < ' ' ? U' ' : code);
            at += 6;
        } else {
            plain += text[at];
        }
    }
    return plain;
}

/// Its runs, without the hints for pronouncing Japanese.
std::string text_of_string(XmlNode item) {
    std::string text = item.child("t").text();
    for (const XmlNode run : item) {
        if (run.name() == "r") text += run.child("t").text();
    }
    return without_escapes(text);
}

bool shows_date(std::string_view format) {
    char closer = 0;
    for (const char sign : ascii_lower(format)) {
        if (closer == 0 && (sign == 'y' || sign == 'd') && format.find("General") == format.npos) return true;
        if (closer == 0) {
            closer = sign == '"' ? '"' : sign == '[' ? ']' : '\0';
        } else if (sign == closer) {
            closer = 0;
        }
    }
    return false;
}

/// For each style of cell, whether it shows its number as a date.
std::vector<bool> date_styles(XmlNode styles) {
    std::set<std::string_view> formats{"14", "15", "16", "17", "22"};
    for (const XmlNode format : styles.child("numFmts")) {
        if (shows_date(format.attribute("formatCode"))) formats.insert(format.attribute("numFmtId"));
    }
    std::vector<bool> dates;
    for (const XmlNode style : styles.child("cellXfs")) {
        if (!style.is_text()) dates.push_back(formats.contains(style.attribute("numFmtId")));
    }
    return dates;
}

/// "C7" is in the third.
std::size_t column_of(std::string_view address, std::size_t otherwise) {
    std::size_t number = 0;
    for (const char letter : address.substr(0, 3)) {
        if (letter >= 'A' && letter <= 'Z') number = number * 26 + static_cast<std::size_t>(letter - 'A' + 1);
    }
    return number == 0 ? otherwise : number - 1;
}

struct CellReading {
    std::vector<std::string> strings;
    std::vector<bool> dates;
    std::chrono::sys_days epoch;

    std::string text_of(XmlNode cell) const {
        const std::string_view type = cell.attribute("t");
        if (type == "inlineStr") return text_of_string(cell.child("is"));
        const std::string value = cell.child("v").text();
        if (type == "b") return value == "1" ? "TRUE" : "FALSE";
        if (type == "s") {
            const std::uint64_t index = parse_whole(value).value_or(strings.size());
            return index < strings.size() ? strings[index] : "";
        }
        const std::uint64_t style = parse_whole(cell.attribute("s")).value_or(0);
        const double days = parse_decimal(value).value_or(0);
        const bool is_date = (type.empty() || type == "n") && style < dates.size() && dates[style];
        const bool is_in_calendar = days >= 1 && days < 3e6;
        if (!is_date || !is_in_calendar) return without_escapes(value);
        const std::chrono::year_month_day date = epoch + std::chrono::days(static_cast<int>(days));
        return std::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                           static_cast<unsigned>(date.day()));
    }
};

}  // namespace

std::vector<Sheet> sheets_of_excel(const Package& package, const std::string& main) {
    using std::chrono::year;
    const XmlDocument workbook = package.xml(main);
    const Relations relations(package, main);
    const bool is_from_1904 = is_listed(workbook.root().child("workbookPr").attribute("date1904"), "1 true");
    CellReading cells{.dates = date_styles(package.xml(relations.of_type("styles")).root()),
                      .epoch = is_from_1904 ? year(1904) / 1 / 1 : year(1899) / 12 / 30};
    for (const XmlDocument shared = package.xml(relations.of_type("sharedStrings"));
         const XmlNode item : shared.root()) {
        if (item.name() == "si") cells.strings.push_back(text_of_string(item));
    }

    std::vector<Sheet> sheets;
    SheetFiller filler;
    for (const XmlNode listed : workbook.root().child("sheets")) {
        if (listed.is_text()) continue;
        Sheet& sheet = sheets.emplace_back(Sheet{.name = std::string(listed.attribute("name"))});
        sheet.is_hidden = is_listed(listed.attribute("state"), "hidden veryHidden");
        if (sheet.is_hidden) continue;
        const std::string path = relations.with_id(listed.relation());
        const XmlDocument content = package.xml(path);
        if (!content.root()) package.file.warn("the file is damaged: a sheet is missing");
        for (const XmlNode row : content.root().child("sheetData")) {
            for (std::size_t next = 0; const XmlNode cell : row) {
                if (cell.name() != "c") continue;
                next = column_of(cell.attribute("r"), next);
                filler.add_cell(next++, cells.text_of(cell));
            }
            filler.end_row(sheet);
        }
        const XmlNode drawing = content.root().child("drawing");
        if (!drawing) continue;
        const std::string drawn = Relations(package, path).with_id(drawing.relation());
        Prose boxes;
        const Relations of_drawing(package, drawn);
        add_drawn_text(package.xml(drawn).root(), package, of_drawing, boxes);
        for (const std::string& picture : of_drawing.of_types("image")) {
            if (const std::string image = package.bytes(picture); is_image(image) && may_be_scan(image))
                package.read_scan(picture, boxes);
        }
        sheet.drawn_text = boxes.text();
    }
    return sheets;
}

}  // namespace pandect
