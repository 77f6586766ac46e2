#include "text/unicode.h"

#include <algorithm>
#include <bit>

namespace pandect {
namespace {

#include "unicode_table.inc"

constexpr char32_t replacement = 0xFFFD;
constexpr char32_t last_code_point = 0x10FFFF;

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }

bool lies_within(std::span<const char32_t> edges, char32_t code) {
    return (std::ranges::upper_bound(edges, code) - edges.begin()) % 2 == 1;
}

}  // namespace

const CharInfo& char_info(char32_t code) { return infos[info_of[block_of[code / block_size]][code % block_size]]; }

std::span<const char32_t> folding_of(const CharInfo& info) {
    return {foldings + info.folding_start, info.folding_length};
}

char32_t next_code_point(std::string_view utf8, std::size_t& at) {
    const auto lead = static_cast<unsigned char>(utf8[at++]);
    if (lead < 0x80) return lead;
    const int length = std::countl_one(lead);
    if (length < 2 || length > 4) return replacement;
    char32_t code = lead & (0xFFU >> length);
    for (int read = 1; read < length; ++read) {
        if (at == utf8.size() || !is_continuation(utf8[at])) return replacement;
        code = code << 6 | (static_cast<unsigned char>(utf8[at++]) & 0x3FU);
    }
    return code <= last_code_point ? code : replacement;
}

void append_utf8(std::string& utf8, char32_t code) {
    if (code < 0x80) {
        utf8 += static_cast<char>(code);
        return;
    }
    const int tail = 1 + int{code >= 0x800} + int{code >= 0x10000};
    utf8 += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
    for (int left = tail - 1; left >= 0; --left) utf8 += static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3FU));
}

std::u32string caseless(std::string_view utf8) {
    std::u32string folded;
    for (std::size_t at = 0; at < utf8.size();) {
        const char32_t code = next_code_point(utf8, at);
        const std::span<const char32_t> parts = folding_of(char_info(code));
        if (parts.empty()) folded += code;
        for (const char32_t part : parts) folded += part & ~accent_flag;
    }
    return folded;
}

std::size_t count_code_points(std::string_view utf8) {
    return utf8.size() - static_cast<std::size_t>(std::ranges::count_if(utf8, is_continuation));
}

bool is_letter(char32_t code) { return lies_within(letter_edges, code); }
bool is_mark(char32_t code) { return lies_within(mark_edges, code); }
bool is_upper_case(char32_t code) { return lies_within(capital_edges, code); }
bool is_lower_case(char32_t code) { return lies_within(small_letter_edges, code); }

std::size_t count_letters(std::string_view utf8) {
    std::size_t letters = 0;
    for (std::size_t at = 0; at < utf8.size();) letters += is_letter(next_code_point(utf8, at)) ? 1 : 0;
    return letters;
}

std::u32string code_points(std::string_view utf8) {
    std::u32string codes;
    for (std::size_t at = 0; at < utf8.size();) codes += next_code_point(utf8, at);
    return codes;
}

std::string to_utf8(std::u32string_view codes) {
    std::string utf8;
    for (const char32_t code : codes) append_utf8(utf8, code);
    return utf8;
}

}  // namespace pandect
