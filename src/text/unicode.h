#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace pandect {

enum class CharKind : std::uint8_t {
    separator,
    ignored,  ///< Invisible, such as a soft hyphen: it neither adds to a word nor ends it.
    accent,
    latin,
    greek,
    other,      ///< Digits, and the letters of other alphabets.
    ideograph,  ///< A word by itself, since its scripts have no spaces.
};

struct CharInfo {
    CharKind kind;
    std::uint8_t folding_length;  ///< 0 if the character folds to itself.
    std::uint16_t folding_start;
    char16_t twin;  ///< The Greek letter that a Latin one looks like, or the reverse, folded; 0 if there is none.
};

/// How a word is folded, beyond its letter case.
struct Folding {
    bool strips_accents = true;
    /// Drops the Arabic stretching mark, and divides the scripts that have letters but no spaces. Models of format
    /// version 1 do neither.
    bool knows_all_scripts = true;
};

/// Set on the code points of a folding that are accents.
inline constexpr char32_t accent_flag = 0x80000000;

const CharInfo& char_info(char32_t code);

/// The character decomposed for compatibility and in lower case. Empty if that changes nothing.
std::span<const char32_t> folding_of(const CharInfo& info);

/// Reads the code point at `at` and moves past it. A byte that starts no valid sequence reads as U+FFFD.
char32_t next_code_point(std::string_view utf8, std::size_t& at);

void append_utf8(std::string& utf8, char32_t code);

/// Equal for texts that differ only in letter case, or in how their accents are encoded.
std::u32string caseless(std::string_view utf8);

/// A mark, such as an accent, counts as a letter.
bool is_letter(char32_t code);
bool is_mark(char32_t code);
bool is_upper_case(char32_t code);
bool is_lower_case(char32_t code);

std::size_t count_letters(std::string_view utf8);

std::u32string code_points(std::string_view utf8);
std::string to_utf8(std::u32string_view codes);

std::size_t count_code_points(std::string_view utf8);

}  // namespace pandect
