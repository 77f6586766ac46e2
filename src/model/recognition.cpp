#include "model/recognition.h"

namespace pandect {

Recognition recognise(const Words& words, const Vectorizer& vectorizer) {
    const Vocabulary& vocabulary = vectorizer.blocks().front().vocabulary;
    Recognition recognition;
    for (std::size_t word = 0; word < words.size(); ++word) {
        if (is_number(words[word])) continue;
        ++recognition.words;
        if (vocabulary.terms.find(words[word]) != no_id) ++recognition.known;
    }
    return recognition;
}

}  // namespace pandect
