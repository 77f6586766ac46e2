#pragma once

#include "text/words.h"

namespace pandect {

/// What a model keeps of its excluded names, so that its later versions leave them out too. It marks one cell in 32
/// or so, by the hash of a name's first five letters. Thousands of other words share each cell and are caught too,
/// which is why no name can be read from it.
class ExclusionSieve {
public:
    ExclusionSieve() = default;
    /// Reads what `stored` gave. Throws if it is damaged.
    explicit ExclusionSieve(Ids stored);

    bool empty() const { return numbers_.empty(); }
    /// For each list of names: its number of cells, its number of marks, and the marks, which rise.
    const Ids& stored() const { return numbers_; }

    /// `words` are folded. Those that it catches already add nothing.
    void add(const TermTable& words);

    /// Whether a term of a vocabulary may hold one of the names.
    bool catches(std::string_view term) const;

private:
    bool is_marked(std::string_view key) const;

    Ids numbers_;
};

}  // namespace pandect
