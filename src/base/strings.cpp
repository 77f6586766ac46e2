#include "base/strings.h"

#include <charconv>
#include <cmath>
#include <cstdlib>

#include <algorithm>
#include <array>

namespace pandect {

std::string_view trim(std::string_view text) {
    constexpr std::array<std::string_view, 6> spaces{" ", "\t", "\r", "\n", "\u00A0", "\uFEFF"};
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : spaces) {
            if (text.starts_with(space)) text.remove_prefix(space.size());
            if (text.ends_with(space)) text.remove_suffix(space.size());
        }
    }
    return text;
}

std::string ascii_lower(std::string_view text) {
    std::string lower(text);
    for (char& byte : lower) {
        if (byte >= 'A' && byte <= 'Z') byte = static_cast<char>(byte - 'A' + 'a');
    }
    return lower;
}

std::vector<std::string> split_trimmed(std::string_view text, std::string_view separator) {
    std::vector<std::string> parts;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = separator.empty() ? text.size() : std::min(text.find(separator, begin), text.size());
        if (const std::string_view part = trim(text.substr(begin, end - begin)); !part.empty())
            parts.emplace_back(part);
        begin = end + separator.size();
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string joined;
    for (const std::string& part : parts) joined.append(&part == parts.data() ? "" : separator).append(part);
    return joined;
}

std::vector<std::string_view> tokens_of(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> tokens;
    for (std::size_t begin = 0; (begin = text.find_first_not_of(separators, begin)) != text.npos;) {
        tokens.push_back(text.substr(begin, text.find_first_of(separators, begin) - begin));
        begin += tokens.back().size();
    }
    return tokens;
}

bool is_listed(std::string_view word, std::string_view list) {
    if (word.empty() || word.find(' ') != word.npos) return false;
    for (std::size_t at = 0; (at = list.find(word, at)) != list.npos; ++at) {
        const std::size_t end = at + word.size();
        if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
    }
    return false;
}

std::string_view first_line(std::string_view text) {
    text = trim(text);
    return trim(text.substr(0, text.find_first_of("\r\n")));
}

bool same_field(std::string_view left, std::string_view right) {
    left = trim(left);
    right = trim(right);
    return left.size() == right.size() && ascii_lower(left) == ascii_lower(right);
}

std::optional<std::uint64_t> parse_whole(std::string_view text) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<double> parse_decimal(std::string_view text) {
    const std::string own(text.substr(text.starts_with('+') ? 1 : 0));
#ifdef __EMSCRIPTEN__
    // Its library has no `from_chars` for real numbers, and no locale that would change `strtod`.
    char* end = nullptr;
    const double number = std::strtod(own.c_str(), &end);
#else
    double number = HUGE_VAL;  // What stays if the number is out of range.
    const char* end = std::from_chars(own.data(), own.data() + own.size(), number).ptr;
#endif
    return !own.empty() && end == own.data() + own.size() ? std::optional(number) : std::nullopt;
}

std::string with_commas(std::size_t count) {
    std::string digits = std::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return digits;
}

std::string counted(std::size_t count, std::string_view noun) {
    return with_commas(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace pandect
