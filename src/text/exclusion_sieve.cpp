#include "text/exclusion_sieve.h"

#include <bit>

#include "base/error.h"
#include "base/hash.h"
#include "text/stems.h"
#include "text/unicode.h"

namespace pandect {
namespace {

/// `root_of` gives the first five letters.
std::string_view key_of(std::string_view word) { return root_of(word); }

}  // namespace

ExclusionSieve::ExclusionSieve(Ids stored) : numbers_(std::move(stored)) {
    for (std::size_t at = 0; at < numbers_.size(); at += 2 + std::size_t{numbers_[at + 1]}) {
        const std::size_t left = numbers_.size() - at;
        require_intact(left > 2 && numbers_[at] > 0 && numbers_[at + 1] <= left - 2 &&
                           std::ranges::is_sorted(IdSpan(numbers_).subspan(at + 2, numbers_[at + 1])),
                       "excluded names");
    }
}

bool ExclusionSieve::is_marked(std::string_view key) const {
    const std::uint64_t hash = hash_of(key);
    for (std::size_t at = 0; at < numbers_.size(); at += 2 + std::size_t{numbers_[at + 1]}) {
        const IdSpan marks = IdSpan(numbers_).subspan(at + 2, numbers_[at + 1]);
        if (std::ranges::binary_search(marks, static_cast<Id>(hash % numbers_[at]))) return true;
    }
    return false;
}

void ExclusionSieve::add(const TermTable& words) {
    constexpr std::size_t cells_a_word = 32;
    std::vector<std::uint64_t> hashes;
    for (Id word = 0; word < words.size(); ++word) {
        if (!is_marked(key_of(words[word]))) hashes.push_back(hash_of(key_of(words[word])));
    }
    if (hashes.empty()) return;
    const auto cells = static_cast<Id>(std::bit_floor(std::min<std::size_t>(hashes.size(), 1 << 20)) * cells_a_word);
    Ids marks;
    for (const std::uint64_t hash : hashes) marks.push_back(static_cast<Id>(hash % cells));
    sort_unique(marks);
    numbers_.insert(numbers_.end(), {cells, static_cast<Id>(marks.size())});
    numbers_.insert(numbers_.end(), marks.begin(), marks.end());
}

// It looks wherever ExcludedWords does: at a whole word, at its runs of letters, and inside it for a long name.
bool ExclusionSieve::catches(std::string_view term) const {
    if (empty()) return false;
    const Words words(term, {});
    const auto is_figure = [](char byte) { return byte >= '0' && byte <= '9'; };
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string_view word = words[at];
        if (is_marked(key_of(word))) return true;
        for (std::size_t begin = 0, end = 1; end <= word.size(); ++end) {
            if (end < word.size() && is_figure(word[end]) == is_figure(word[begin])) continue;
            if (is_marked(key_of(word.substr(begin, end - begin)))) return true;
            begin = end;
        }
        for (std::size_t begin = 0; count_code_points(word.substr(begin, 20)) >= 5; next_code_point(word, begin)) {
            if (is_marked(key_of(word.substr(begin)))) return true;
        }
    }
    return false;
}

}  // namespace pandect
