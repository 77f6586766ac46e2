#include "formats/csv_output.h"

#include "base/strings.h"
#include "text/unicode.h"

namespace pandect {
namespace {

/// A spreadsheet runs a formula whether it is quoted or not, so it gets an apostrophe.
std::string csv_cell(std::string text) {
    if (begins_like_formula(text)) text.insert(0, "'");
    if (text.find_first_of(",;\"\r\n\t") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char byte : text) quoted.append(byte == '"' ? 2 : 1, byte);
    return quoted + "\"";
}

}  // namespace

// Spreadsheets skip spaces of any kind, and in East Asian settings take the full-width and small signs too.
bool begins_like_formula(std::string_view text) {
    constexpr std::u32string_view signs = U"=+-@＝＋－＠﹦﹢﹣﹫";
    constexpr std::u32string_view spaces = U"\u00A0\u1680\u2028\u2029\u202F\u205F\u3000\uFEFF";
    for (std::size_t at = 0; at < text.size();) {
        const char32_t code = next_code_point(text, at);
        const bool is_space = code <= ' ' || (code >= 0x2000 && code <= 0x200B) || spaces.find(code) != spaces.npos;
        if (!is_space) return signs.find(code) != signs.npos;
    }
    return false;
}

std::string csv_row(const Cells& cells, std::string_view separator) {
    Cells written(cells.size());
    std::ranges::transform(cells, written.begin(), csv_cell);
    return join(written, separator);
}

}  // namespace pandect
