#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pandect {

/// Without the white space at either end, no-break spaces included.
std::string_view trim(std::string_view text);

std::string ascii_lower(std::string_view text);

/// The trimmed parts between separators, without the empty ones.
std::vector<std::string> split_trimmed(std::string_view text, std::string_view separator);

std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// Field names match whatever their case and the spaces around them.
bool same_field(std::string_view left, std::string_view right);

/// Such as "1 row" and "45,000 rows".
std::string counted(std::size_t count, std::string_view noun);

inline std::string line_place(std::size_t line) { return "line " + std::to_string(line); }

}  // namespace pandect
