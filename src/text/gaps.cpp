#include "text/gaps.h"

#include <utility>

#include "base/strings.h"
#include "text/unicode.h"

namespace pandect {
namespace {

constexpr std::uint32_t longest_token = 100;
/// A line that was wrapped at a page's margin is longer.
constexpr std::uint32_t longest_lone_line = 48;

bool is_among(char32_t code, std::u32string_view codes) { return codes.find(code) != codes.npos; }
bool is_blank(char32_t code) {
    return code <= ' ' || is_among(code, U"\u0085\u00A0\u2028\u2029\u202F\u3000") || (code >= 0x2000 && code <= 0x200A);
}
bool is_wide_stop(char32_t code) { return is_among(code, U"。！？"); }
bool is_stop(char32_t code) { return is_wide_stop(code) || is_among(code, U".!?\u037E؟۔।॥።։။។"); }
bool is_closing(char32_t code) { return is_among(code, U")]\"'»«”“’」』）"); }

char32_t last_mark(std::u32string_view token) {
    while (!token.empty() && is_closing(token.back())) token.remove_suffix(1);
    return token.empty() ? U' ' : token.back();
}

/// Such as "4.", "4.2" or "4)".
bool is_clause_number(std::u32string_view token) {
    std::size_t figures = 0;
    for (const char32_t code : token) {
        if (is_digit(code) ? ++figures > 3 : !is_among(code, U".)") || std::exchange(figures, 0) == 0) return false;
    }
    return !std::ranges::all_of(token, is_digit<char>);
}

/// Such as "(a)", "iv)", "b." or a bullet.
bool is_item_mark(std::u32string_view token) {
    if (token.size() == 1) return is_among(token[0], U"§•·▪●-–—*");
    if (token.size() == 2 && token[1] == '.') return is_letter(token[0]);
    return token.size() <= 6 && token.back() == ')' && (token[0] == '(' || token.size() <= 3);
}

/// An initial, or such as "U.S." and "e.g.".
bool is_abbreviation(std::u32string_view token) {
    if (token.size() < 2 || token.back() != '.' || !is_letter(token[token.size() - 2])) return false;
    return token.size() == 2 || token[token.size() - 3] == '.';
}

/// What lies between two tokens.
struct Between {
    std::u32string_view left;
    std::u32string_view right;
    std::uint32_t line_ends = 0;
    std::uint32_t line_length = 0;  ///< Of the line that `left` is on, so far.
    bool is_spaced = false;
    bool left_opens = false;  ///< It is the first of its sentence or its line.
    bool right_is_lower = false;

    Gap gap() const {
        const char32_t mark = last_mark(left);
        const bool is_numbering = left_opens && (is_clause_number(left) || is_item_mark(left));
        if (is_numbering) return Gap::space;
        const bool is_stopped = is_stop(mark) && (is_spaced || is_wide_stop(mark)) && !is_abbreviation(left);
        const bool is_paused = is_among(mark, U";:\u0387·؛；：");
        const bool is_comma = is_among(mark, U",،、，");
        const bool is_line_done =
            line_ends > 1 || (line_ends == 1 && (is_stop(mark) || (line_length <= longest_lone_line && !is_comma)));
        // "Art. 5.1" and "Nr. 3." are citations.
        const bool cites = line_ends == 0 && left.size() <= 5 && is_upper_case(left[0]);
        if (is_clause_number(right) && (is_line_done || (is_stopped && !cites) || (is_paused && line_ends > 0)))
            return Gap::clause;
        if (is_item_mark(right) && !is_paused && (is_stopped || (is_line_done && is_stop(mark)))) return Gap::clause;
        if (!right_is_lower && (is_line_done || (is_stopped && !is_digit(right[0])))) return Gap::sentence;
        if (is_paused || is_stopped) return Gap::semicolon;
        if (line_ends > 1) return Gap::line;
        return is_comma ? Gap::comma : is_spaced ? Gap::space : Gap::none;
    }
};

}  // namespace

std::vector<Token> split_tokens(std::string_view utf8) {
    check_document_size(utf8.size());
    std::vector<Token> tokens;
    std::u32string left;
    std::u32string right;
    Between between;
    Token open;
    const auto close = [&] {
        between.left = left;
        between.right = right;
        between.right_is_lower = open.is_lower;
        open.before = tokens.empty() ? Gap::clause : between.gap();
        open.is_stopped = is_stop(last_mark(right));
        tokens.push_back(open);
        tokens.back().length += 1;
        between = {.line_length = (between.line_ends > 0 ? 0 : between.line_length) + open.length + 1,
                   .left_opens = open.before >= Gap::sentence || between.line_ends > 0};
        std::swap(left, right);
        right.clear();
        open = {};
    };
    for (std::size_t at = 0; at < utf8.size();) {
        const auto begin = static_cast<std::uint32_t>(at);
        const char32_t code = next_code_point(utf8, at);
        const bool is_full =
            !right.empty() && !is_closing(code) && (is_wide_stop(last_mark(right)) || is_among(right.back(), U"，；"));
        if (!right.empty() && (is_blank(code) || is_full || open.length >= longest_token)) close();
        if (is_blank(code)) {
            between.is_spaced = true;
            const bool ends_line =
                is_among(code, U"\n\f\u0085\u2028\u2029") || (code == '\r' && !utf8.substr(at).starts_with('\n'));
            between.line_ends += ends_line ? 1 : 0;
            continue;
        }
        open.place = {right.empty() ? begin : open.place.begin, static_cast<std::uint32_t>(at)};
        open.length += char_info(code).kind == CharKind::ideograph ? 3 : 1;
        if (!open.has_letter && is_letter(code)) {
            open.has_letter = true;
            open.is_lower = is_lower_case(code);
        }
        right += code;
    }
    if (!right.empty()) close();
    return tokens;
}

}  // namespace pandect
