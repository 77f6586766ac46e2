#pragma once

#include <vector>

#include "text/words.h"

namespace pandect {

/// How good a place to cut a text is. Each is better than the one before.
enum class Gap : std::uint8_t { none, space, comma, line, semicolon, sentence, clause };

/// A run of characters without white space. In a script that has none, it ends at a stop, or at a fixed length.
struct Token {
    ByteRange place;
    std::uint32_t length = 0;  ///< In letters, of which an ideograph is worth three, and with the space after it.
    Gap before = Gap::none;
    bool has_letter = false;
    bool is_lower = false;  ///< Its first letter is a small one.
    bool is_stopped = false;
};

std::vector<Token> split_tokens(std::string_view utf8);

}  // namespace pandect
