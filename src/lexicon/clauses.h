#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/term_table.h"

namespace pandect::lexical {

struct Word {
    std::string folded;
    ByteRange source;
};

/// Words with only spaces, hyphens and apostrophes between them. No phrase reaches beyond one.
using Clause = std::vector<Word>;

/// Reads a text's words, without figures, the letters of a citation such as 95/46/CE, or the marks of a list.
class ClauseReader {
public:
    explicit ClauseReader(std::string_view utf8) : text_(utf8) {}

    /// Empty at the end of the text. It is valid until the next call.
    const Clause& next();

private:
    bool is_plain(const Word& word) const;

    std::string_view text_;
    std::size_t at_ = 0;
    Clause clause_;
};

}  // namespace pandect::lexical
