#pragma once

#include "text/letter_pieces.h"
#include "text/term_table.h"

namespace pandect {

/// The known pieces of each word of a vocabulary. A text has each word many times, and it is cut only once.
class PieceTable {
public:
    PieceTable() = default;
    PieceTable(const TermTable& words, const TermTable& pieces, std::size_t letters);

    /// Calls `visit` with the number among `pieces` of each piece that is there. `number` is the word's, or `no_id`.
    template <typename Visit>
    void for_each(std::string_view word, Id number, const TermTable& pieces, const Visit& visit) const {
        if (number < known_.size()) {
            for (const Id piece : known_[number]) visit(piece);
            return;
        }
        for_each_piece(word, letters_, [&](std::string_view piece) {
            if (const Id found = pieces.find(piece); found != no_id) visit(found);
        });
    }

private:
    std::size_t letters_ = 0;
    IdLists known_;
};

}  // namespace pandect
