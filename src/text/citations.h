#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/term_table.h"

namespace pandect {

/// Numbers that slashes join, with the word that says what they number: "Regulation (EU) 2016/679".
struct Citation {
    ByteRange whole;
    ByteRange number;  ///< With any suffix, as in 95/46/EC.
    /// The numbers, a colon and the first two letters of that word, such as "2016/679:re". Two letters tell a law from
    /// a regulation in any inflection, and give no name away.
    std::string term;
};

/// In order, and without overlaps. A date is none. Stored models depend on these rules.
std::vector<Citation> find_citations(std::string_view utf8);

}  // namespace pandect
