#pragma once

#include <string>
#include <vector>

#include "text/term_table.h"

namespace pandect {

/// A text in lower case and without accents, in which any run of spaces and punctuation is one space. Unlike `Words`,
/// it keeps single letters and figures, which tell Schedule A from Schedule B.
std::string plain_form(std::string_view utf8);

/// Words, and phrases in quotation marks. A text matches if it holds each of them, even inside a longer word.
class PlainQuery {
public:
    explicit PlainQuery(std::string_view typed);

    /// A query with no letter or figure matches nothing.
    bool matches(std::string_view plain) const;

    /// The first places of its words and phrases in a text, in order. `plain` is that text's plain form.
    std::vector<ByteRange> places_in(std::string_view utf8, std::string_view plain, std::size_t most) const;

private:
    std::vector<std::string> phrases_;
};

}  // namespace pandect
