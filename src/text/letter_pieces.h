#pragma once

#include <string>
#include <string_view>

#include "text/unicode.h"

namespace pandect {

/// Begins the term of a piece, so that it is never taken for a word.
inline constexpr char piece_mark = '~';

inline bool is_piece(std::string_view term) { return term.starts_with(piece_mark); }

/// Calls `visit(term)` for each run of so many letters in a folded word, whose two edges count as letters:
/// "~<vero", "~veron", "~eron>". A word that has only one such run has no pieces.
template <typename Visit>
void for_each_piece(std::string_view word, std::size_t letters, Visit&& visit) {
    if (letters == 0 || count_code_points(word) + 2 <= letters) return;
    const std::string edged = '<' + std::string(word) + '>';
    std::string term(1, piece_mark);
    std::size_t end = 0;
    for (std::size_t letter = 1; letter < letters; ++letter) next_code_point(edged, end);
    for (std::size_t begin = 0; end < edged.size(); next_code_point(edged, begin)) {
        next_code_point(edged, end);
        visit(std::string_view(term.replace(1, term.size(), edged, begin, end - begin)));
    }
}

/// A piece's letters, without its marks.
inline std::string_view letters_of_piece(std::string_view term) {
    term.remove_prefix(term.substr(1).starts_with('<') ? 2 : 1);
    return term.substr(0, term.find('>'));
}

}  // namespace pandect
