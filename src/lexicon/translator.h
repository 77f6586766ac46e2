#pragma once

#include "lexicon/dictionary.h"

namespace pandect::lexical {

/// Some words of the original, and their English.
struct Piece {
    ByteRange source;
    std::string english;
    bool is_known = true;  ///< If not, `english` is the folded word itself.
};

/// Puts phrases and then words into English, and then neighbours into their usual English order.
std::vector<Piece> translate_clause(const Clause& clause, const Dictionary& dictionary, const English& english);

}  // namespace pandect::lexical
