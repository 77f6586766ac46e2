#include "text/piece_table.h"

namespace pandect {

PieceTable::PieceTable(const TermTable& words, const TermTable& pieces, std::size_t letters) : letters_(letters) {
    Ids own;
    for (Id word = 0; letters > 0 && word < words.size(); ++word) {
        const bool is_a_word = !is_piece(words[word]) && words[word].find(' ') == std::string_view::npos;
        if (is_a_word) for_each(words[word], no_id, pieces, [&](Id piece) { own.push_back(piece); });
        known_.push_back(own);
        own.clear();
    }
}

}  // namespace pandect
