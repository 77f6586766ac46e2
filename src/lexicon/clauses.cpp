#include "lexicon/clauses.h"

#include <algorithm>
#include <utility>

#include "base/strings.h"
#include "text/word_folder.h"

namespace pandect::lexical {
namespace {

/// Keeps the memory for a text without punctuation small.
constexpr std::size_t longest_clause = 256;

bool joins_words(std::string_view gap) {
    constexpr std::u32string_view joining = U" -'’\u00A0\u202F\u2010\u2011";
    for (std::size_t at = 0; at < gap.size();) {
        if (joining.find(next_code_point(gap, at)) == joining.npos) return false;
    }
    return true;
}

}  // namespace

bool ClauseReader::is_plain(const Word& word) const {
    const auto [begin, end] = word.source;
    const bool ends_citation = begin >= 2 && text_[begin - 1] == '/' && is_digit(text_[begin - 2]);
    const bool marks_item = text_.substr(end).starts_with(')') && count_code_points(word.folded) == 1;
    return !ends_citation && !marks_item && std::ranges::none_of(word.folded, is_digit<char>);
}

const Clause& ClauseReader::next() {
    clause_.clear();
    while (clause_.size() < longest_clause) {
        const std::size_t begin = find_word(text_, at_);
        if (!clause_.empty() && !joins_words(text_.substr(at_, begin - at_))) break;
        at_ = begin;
        if (begin == text_.size()) break;
        Word word;
        at_ = WordFolder(text_, {}, word.folded).fold(begin);
        word.source = {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(at_)};
        if (is_plain(word)) {
            clause_.push_back(std::move(word));
        } else if (!clause_.empty()) {
            break;
        }
    }
    return clause_;
}

}  // namespace pandect::lexical
