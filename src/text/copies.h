#pragma once

#include "base/workers.h"
#include "text/inputs.h"

namespace pandect {

/// Which documents are copies or drafts of one another. Until they are looked for, each document stands alone.
class CopyGroups {
public:
    CopyGroups() = default;
    /// From what `first_of` gives for each document.
    explicit CopyGroups(Ids firsts) : firsts_(std::move(firsts)) {}

    /// Takes about linear time. The result does not depend on the number of threads.
    static CopyGroups find(Inputs texts, const Workers& workers);

    /// The earliest document of the group, which stands for it wherever a group counts once.
    Id first_of(Id row) const { return firsts_.empty() ? row : firsts_[row]; }
    bool is_first(Id row) const { return first_of(row) == row; }
    Ids firsts_among(IdSpan rows) const;

    /// Those of `rows` whose group's first is not one of `firsts`, which rise.
    Ids outside(IdSpan rows, IdSpan firsts) const;

    /// The members of each group, for a corpus of this size.
    IdLists members(std::size_t documents) const;
    Id count(std::size_t documents) const { return static_cast<Id>(firsts_among(first_ids(documents)).size()); }

    /// The groups among these documents, which rise and are numbered anew.
    CopyGroups select(IdSpan rows) const;

private:
    Ids firsts_;
};

}  // namespace pandect
