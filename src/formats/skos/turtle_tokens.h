#pragma once

#include <cstdint>
#include <string>

#include "formats/blocks.h"

namespace pandect {

struct TurtleToken {
    enum class Kind : std::uint8_t {
        end,
        mark,    ///< One of . ; , [ ] ( ) and ^, which stands for ^^.
        uri,     ///< Without its angle brackets.
        string,  ///< Without its quotation marks.
        word,    ///< A prefixed name, a number, a keyword, or what begins with @.
    };
    Kind kind = Kind::end;
    std::string text;  ///< With its escapes resolved.
};

/// Splits a stream of Turtle into tokens. Its errors do not name the line.
class TurtleTokens {
public:
    explicit TurtleTokens(const Blocks& blocks) : blocks_(blocks) {}

    TurtleToken next();
    /// Where the latest token began.
    std::size_t line() const { return token_line_; }

private:
    /// 0 beyond the end.
    char peek(std::size_t ahead = 0);
    char take();
    bool skip(std::string_view expected);

    std::string quoted(std::string_view closing);
    std::string bare_word();
    void append_next(std::string& text);

    const Blocks& blocks_;
    std::string buffer_;
    std::size_t at_ = 0;
    std::size_t line_ = 1;
    std::size_t token_line_ = 1;
};

}  // namespace pandect
