#include "text/excluded_words.h"

#include "base/strings.h"
#include "text/letter_pieces.h"
#include "text/stop_words.h"
#include "text/unicode.h"

namespace pandect {
namespace {

/// A shorter name stands inside too many ordinary words.
bool is_long(std::string_view word) { return count_code_points(word) >= 5; }

}  // namespace

ExcludedWords::ExcludedWords(std::string list) : list_(std::move(list)) {
    const TermTable function_words = stop_words(std::vector<std::string>{"english", "greek"}, true);
    for (const std::string_view entry : tokens_of(list_, "\r\n,;\t")) {
        if (trim(entry).empty()) continue;
        names_.emplace_back(trim(entry));
        const Words words(entry, {});
        for (std::size_t at = 0; at < words.size(); ++at) {
            add_word(words[at],
                     words.size() == 1 || (function_words.find(words[at]) == no_id && !is_number(words[at])));
        }
        // "O'Neil" and "Kwik&Fit" are also written as one word.
        std::string joined;
        for (std::size_t at = 0; at < entry.size();) {
            const char32_t code = next_code_point(entry, at);
            if (char_info(code).kind != CharKind::separator) append_utf8(joined, code);
        }
        if (const Words whole(joined, {}); whole.size() == 1) add_word(whole[0], true);
    }
}

void ExcludedWords::add_word(std::string_view word, bool is_telling) {
    const Id id = words_.add(word);
    names_told_.resize(words_.size());
    if (is_telling) names_told_[id].push_back(static_cast<Id>(names_.size() - 1));
    if (is_long(word)) long_sizes_.insert(word.size());
}

Ids ExcludedWords::listed_in(std::string_view word) const {
    Ids listed{words_.find(word)};
    // A file's name often joins a name and a year.
    for (std::size_t begin = 0, end = 1; end <= word.size(); ++end) {
        if (end < word.size() && is_digit(word[end]) == is_digit(word[begin])) continue;
        if (!is_digit(word[begin])) listed.push_back(words_.find(word.substr(begin, end - begin)));
        begin = end;
    }
    for (const std::size_t size : long_sizes_) {
        for (std::size_t begin = 0; begin + size <= word.size(); ++begin) {
            const Id part = words_.find(word.substr(begin, size));
            if (part != no_id && is_long(words_[part])) listed.push_back(part);
        }
    }
    std::erase(listed, no_id);
    return listed;
}

template <typename Visit>
void ExcludedWords::for_each_name(const Words& words, Visit&& visit) const {
    for (std::size_t at = 0; at < words.size(); ++at) {
        for (const Id listed : listed_in(words[at])) {
            for (const Id name : names_told_[listed]) visit(name, at);
        }
    }
}

bool ExcludedWords::bars(std::string_view term) const {
    if (empty()) return false;
    if (is_piece(term)) {
        const auto holds_it = [&](Id word) { return words_[word].find(letters_of_piece(term)) != std::string::npos; };
        if (std::ranges::any_of(first_ids(words_.size()), holds_it)) return true;
    }
    const Words words(term, {});
    return std::ranges::any_of(first_ids(words.size()), [&](Id at) { return !listed_in(words[at]).empty(); });
}

std::string_view ExcludedWords::name_in(std::string_view text) const {
    Id first = no_id;
    if (!empty()) for_each_name(Words(text, {}), [&](Id name, std::size_t) { first = std::min(first, name); });
    return first == no_id ? std::string_view() : names_[first];
}

std::string ExcludedWords::redacted(std::string_view text) const {
    if (empty()) return std::string(text);
    const Words words(text, {});
    std::string kept;
    std::size_t copied = 0;
    for_each_name(words, [&](Id, std::size_t word) {
        const ByteRange place = words.source(word);
        if (place.begin >= copied) kept.append(text.substr(copied, place.begin - copied)).append("…");
        copied = place.end;
    });
    return kept.append(text.substr(copied));
}

void ExcludedWords::mark_names(std::string_view text, std::vector<bool>& found) const {
    for_each_name(Words(text, {}), [&](Id name, std::size_t) { found[name] = true; });
}

}  // namespace pandect
