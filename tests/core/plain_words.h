#pragma once

#include "text/word_folder.h"
#include "text/words.h"

namespace pandect {

/// Whether `Words` finds what folding one character at a time does, in the same places.
inline bool splits_as_the_plain_way_does(std::string_view text, bool strip_accents) {
    const Words words(text, {.folding = {strip_accents}});
    std::string word;
    WordFolder folder(text, {strip_accents}, word);
    std::size_t count = 0;
    for (std::size_t begin = find_word(text, 0); begin < text.size(); begin = find_word(text, folder.resume_at())) {
        word.clear();
        const std::size_t end = folder.fold(begin);
        if (!folder.long_enough()) continue;
        if (count == words.size() || words[count] != word) return false;
        if (words.source(count).begin != begin || words.source(count).end != end) return false;
        ++count;
    }
    return count == words.size();
}

}  // namespace pandect
