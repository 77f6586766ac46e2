#include "formats/documents/office.h"

#include <array>

#include "base/error.h"
#include "base/strings.h"

namespace pandect {

bool is_page_sized(std::string_view width, std::string_view height) {
    constexpr std::array<std::pair<std::string_view, double>, 5> units{
        {{"cm", 1}, {"mm", 0.1}, {"in", 2.54}, {"pt", 2.54 / 72}, {"", 1 / 360'000.0}}};
    const auto centimetres = [&](std::string_view length) {
        const auto& [unit, scale] =
            *std::ranges::find_if(units, [&](const auto& own) { return length.ends_with(own.first); });
        return parse_decimal(length.substr(0, length.size() - unit.size())).value_or(0) * scale;
    };
    return centimetres(width) * centimetres(height) >= 21 * 29.7 / 4;
}

bool read_office(const Package& package) {
    if (package.has("content.xml") && package.bytes("mimetype").starts_with("application/vnd.oasis.opendocument")) {
        if (package.bytes("META-INF/manifest.xml").find("encryption-data") != std::string::npos) {
            throw Error("the document is password-protected; save it anew without a password");
        }
        read_open_document(package.xml("content.xml").root(), package);
        return true;
    }
    std::string main = Relations(package, "").of_type("officeDocument");
    for (const char* usual : {"word/document.xml", "xl/workbook.xml", "ppt/presentation.xml"}) {
        if (!package.has(main)) main = usual;
    }
    if (!package.has(main)) return false;
    const std::string lower = ascii_lower(main);
    if (lower.find("workbook") != lower.npos) {
        read_sheets(sheets_of_excel(package, main), package.file);
    } else {
        const bool has_slides = lower.find("presentation") != lower.npos;
        package.file.reading.text = has_slides ? text_of_slides(package, main) : text_of_word(package, main);
    }
    return true;
}

}  // namespace pandect
