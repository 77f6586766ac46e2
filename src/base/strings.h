#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pandect {

/// Of a byte or a code point.
template <typename Character>
constexpr bool is_digit(Character character) {
    return character >= '0' && character <= '9';
}

/// Without the white space at either end, no-break spaces included.
std::string_view trim(std::string_view text);

std::string ascii_lower(std::string_view text);

/// The trimmed parts between separators, without the empty ones.
std::vector<std::string> split_trimmed(std::string_view text, std::string_view separator);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// The runs of `text` that hold none of the `separators`.
std::vector<std::string_view> tokens_of(std::string_view text, std::string_view separators = " \t");

/// Whether `word` is in a list that has spaces between its words.
bool is_listed(std::string_view word, std::string_view list);

struct Line {
    std::string_view text;  ///< Trimmed.
    std::size_t number;
};

/// Calls `visit(line)` for each line, blank or not, until it returns false.
template <typename Visit>
void visit_lines(std::string_view text, Visit&& visit) {
    const char line_end = text.find('\n') == text.npos ? '\r' : '\n';
    for (std::size_t begin = 0, number = 1; begin < text.size(); ++number) {
        const std::size_t end = std::min(text.find(line_end, begin), text.size());
        if (!visit(Line{trim(text.substr(begin, end - begin)), number})) return;
        begin = end + 1;
    }
}

/// The first line that is not blank, trimmed.
std::string_view first_line(std::string_view text);

/// Field names match whatever their case and the spaces around them.
bool same_field(std::string_view left, std::string_view right);

/// All of `text` as a number, whatever the locale.
std::optional<std::uint64_t> parse_whole(std::string_view text);
std::optional<double> parse_decimal(std::string_view text);

/// Such as "45,000".
std::string with_commas(std::size_t count);

/// Such as "1 row" and "45,000 rows".
std::string counted(std::size_t count, std::string_view noun);

inline std::string in_quotes(std::string_view text) { return '"' + std::string(text) + '"'; }

inline std::string line_place(std::size_t line) { return "line " + std::to_string(line); }

}  // namespace pandect
