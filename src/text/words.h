#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "text/inputs.h"
#include "text/start_finder.h"
#include "text/term_table.h"
#include "text/unicode.h"

namespace pandect {

/// A model carries all of these, so a later release cannot change its results.
struct TextSettings {
    Folding folding;
    TermTable stop_words;          ///< Folded.
    bool joins_citations = false;  ///< A citation's numbers are one word.
    StartFinder start;             ///< Unless it is empty, the words before a document's start are left out.
};

/// A text as folded words. They lie in one buffer with single spaces between, so an n-gram is a substring of it.
/// The buffer is padded as `TermTable::find_padded` needs.
class Words {
public:
    /// A word is a run of two or more letters or digits, one ideograph, or any three letters in a row of a script
    /// without spaces. A numbered feature's word is its index after "#". Throws past the document size limit.
    Words(Input input, const TextSettings& settings);

    /// Of features that are written out. Any other text has no words.
    static Words of_written_features(std::string_view row);

    std::size_t size() const { return folded_.size(); }
    /// How many more there were before the document's start.
    std::size_t skipped() const { return skipped_; }
    std::string_view operator[](std::size_t word) const { return phrase(word, 1); }

    std::string_view phrase(std::size_t first, std::size_t count) const {
        return {buffer_.data() + folded_[first].begin, folded_[first + count - 1].end - folded_[first].begin};
    }

    /// Each word's number in `table`, or `no_id`. The last table's answers are kept, since several steps ask for them.
    IdSpan numbers_in(const TermTable& table) const;

    /// The same of the first `count` words, or of all if there are fewer. These are not kept.
    Ids first_numbers_in(const TermTable& table, std::size_t count) const {
        return table.find_all(buffer_.data(), std::span(folded_).first(std::min(count, size())));
    }

    /// Of a numbered feature.
    float value(std::size_t word) const { return values_[word]; }

    /// Where the word stands in the original text, if there was one.
    ByteRange source(std::size_t word) const { return sources_[word]; }

    /// How many words begin in the first `characters` of the folded text, which spacing and punctuation do not alter.
    std::size_t count_within(std::size_t characters) const;

private:
    void take_words(std::string_view utf8, const TextSettings& settings);
    void take_features(SparseRow row);

    std::string buffer_;
    std::vector<ByteRange> folded_;
    std::vector<ByteRange> sources_;
    std::vector<float> values_;
    std::size_t skipped_ = 0;
    mutable const TermTable* numbered_by_ = nullptr;
    mutable Ids numbers_;
};

/// Throws past the document size limit. Readers call it too, since they can name the place.
void check_document_size(std::size_t bytes);

inline bool is_citation(std::string_view word) { return word.find('/') != word.npos; }

/// Of a folded word. A citation is one too.
inline bool is_number(std::string_view word) {
    const auto other = std::ranges::find_if(word, [](char byte) { return byte < '0' || byte > '9'; });
    return other == word.end() || *other == '/';
}

/// The distinct folded words of a text, such as a list of stop words.
TermTable distinct_words(std::string_view utf8, bool strip_accents);

}  // namespace pandect
