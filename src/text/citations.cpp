#include "text/citations.h"

#include "base/strings.h"
#include "text/stop_words.h"
#include "text/word_folder.h"

namespace pandect {
namespace {

/// "Regulation (EC, Euratom) No " fits, in any script.
constexpr std::size_t longest_lead_in = 64;

std::size_t numerals_end(std::string_view text, std::size_t at) {
    while (at < text.size() && is_digit(text[at])) ++at;
    return at;
}

/// Past "/EC" or "/Euratom".
std::size_t suffix_end(std::string_view text, std::size_t at) {
    if (!text.substr(at).starts_with('/')) return at;
    std::size_t end = at + 1;
    for (std::size_t next = end; end < text.size() && is_letter(next_code_point(text, next));) end = next;
    return end > at + 1 ? end : at;
}

struct Kind {
    std::size_t begin = 0;
    std::string letters;  ///< Empty if nothing says what is numbered.
    bool continues_list = true;
};

/// The last real word of `lead_in`, if only brackets and short marks such as "No" follow it.
Kind kind_in(std::string_view lead_in) {
    Kind kind;
    std::string word;
    WordFolder folder(lead_in, {}, word);
    bool in_brackets = false;
    for (std::size_t at = 0; at < lead_in.size();) {
        const std::size_t begin = at;
        const char32_t code = next_code_point(lead_in, at);
        if (code == '(' || code == ')') in_brackets = code == '(';
        if (in_brackets) continue;
        if (code == ',' || code == ';' || code == ':' || code == '\n' || (code >= '0' && code <= '9'))
            kind.letters = "";
        if (!is_letter(code)) continue;
        word.clear();
        at = std::max(at, folder.fold(begin));
        if (count_code_points(word) <= 2) continue;
        if (is_function_word(word)) {
            kind.letters = "";
            continue;
        }
        std::size_t second = 0;
        next_code_point(word, second);
        next_code_point(word, second);
        kind = {begin, word.substr(0, second), false};
    }
    return kind;
}

}  // namespace

std::vector<Citation> find_citations(std::string_view utf8) {
    constexpr std::size_t longest_number = 5;
    constexpr std::size_t longest_list_gap = 24;
    std::vector<Citation> citations;
    std::string last_kind;
    for (std::size_t slash = utf8.find('/'), done = 0; slash != utf8.npos; slash = utf8.find('/', slash + 1)) {
        if (slash < done) continue;
        std::size_t begin = slash;
        while (begin > done && is_digit(utf8[begin - 1])) --begin;
        const std::size_t end = numerals_end(utf8, slash + 1);
        const std::size_t first = slash - begin;
        const std::size_t second = end - slash - 1;
        const auto is_year = [](std::size_t digits) { return digits == 2 || digits == 4; };
        const bool is_date = (begin > 0 && utf8[begin - 1] == '/') ||
                             (utf8.substr(end).starts_with('/') && numerals_end(utf8, end + 1) > end + 1);
        if (std::min(first, second) == 0 || std::max(first, second) > longest_number || is_date) continue;
        if (!is_year(first) && !is_year(second)) continue;

        const std::size_t from = std::max(done, begin - std::min(begin, longest_lead_in));
        const Kind kind = kind_in(utf8.substr(from, begin - from));
        if (!kind.continues_list || begin - done > longest_list_gap) last_kind = kind.letters;
        done = suffix_end(utf8, end);
        const auto up_to_end = [&](std::size_t start) {
            return ByteRange{static_cast<std::uint32_t>(start), static_cast<std::uint32_t>(done)};
        };
        citations.push_back({up_to_end(kind.letters.empty() ? begin : from + kind.begin), up_to_end(begin),
                             std::string(utf8.substr(begin, end - begin)) + ':' + last_kind});
    }
    return citations;
}

}  // namespace pandect
