#pragma once

#include <span>
#include <string>

#include "lexicon/lines.h"
#include "text/term_table.h"

namespace pandect::lexical {

/// What all languages are put into. It refers to the strings that it is made from.
class English {
public:
    English(std::string_view renderings, std::string_view joiners, std::string_view collocations);

    std::string_view rendering(std::size_t number) const { return renderings_[number]; }

    /// Whether a phrase has only words such as "of" and "the".
    bool only_joins(std::string_view phrase) const;

    /// Equal for phrases that differ only in order, number and joiners. That of two phrases is the sum of theirs.
    std::uint64_t bag_of(std::string_view phrase) const;

    /// How English usually puts the words in a bag, or nothing.
    std::string_view collocation(std::uint64_t bag) const;

private:
    Lines renderings_;
    TermTable joiners_;
    TermTable bags_;
    Lines collocations_;  ///< One for each of `bags_`.
};

}  // namespace pandect::lexical
