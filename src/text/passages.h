#pragma once

#include <vector>

#include "text/words.h"

namespace pandect {

/// A stretch of a document that can be judged by itself: a sentence, or a few short ones.
struct Passage {
    ByteRange place;
    ByteRange heading;  ///< The last one before it, or its own. It is empty if there is none.
};

/// Cuts a text at its headings, numbered clauses and sentences, in any script. The passages are in order, do not
/// overlap, and hold all of the text but white space. Stored models depend on these cuts.
std::vector<Passage> split_passages(std::string_view utf8);

inline std::string_view text_at(std::string_view utf8, ByteRange place) {
    return utf8.substr(place.begin, place.end - place.begin);
}

}  // namespace pandect
