#include "lexicon/english.h"

#include "base/bytes.h"
#include "base/hash.h"
#include "base/strings.h"

namespace pandect::lexical {
namespace {

std::string_view bytes_in(const std::uint64_t& bag) { return {reinterpret_cast<const char*>(&bag), sizeof bag}; }

/// A stemmer would go too far, and take "police" for "policy".
std::string singular(std::string_view word) {
    if (word.ends_with("ies")) return std::string(word.substr(0, word.size() - 3)) += 'y';
    return std::string(word.substr(0, word.size() - (word.size() > 1 && word.ends_with('s') ? 1 : 0)));
}

}  // namespace

English::English(std::string_view renderings, std::string_view joiners, std::string_view collocations)
    : renderings_(lines_of(renderings)), joiners_(TermTable::from_lines(joiners)) {
    for (const std::string_view phrase : lines_of(collocations)) {
        if (bags_.add(bytes_in(bag_of(phrase))) == collocations_.size()) collocations_.push_back(phrase);
    }
}

bool English::only_joins(std::string_view phrase) const { return bag_of(phrase) == 0; }

std::uint64_t English::bag_of(std::string_view phrase) const {
    std::uint64_t bag = 0;
    for (const std::string_view word : tokens_of(phrase, " ")) {
        if (joiners_.find(word) == no_id) bag += hash_of(singular(word));
    }
    return bag;
}

std::string_view English::collocation(std::uint64_t bag) const {
    const Id found = bags_.find(bytes_in(bag));
    return found == no_id ? std::string_view() : collocations_[found];
}

}  // namespace pandect::lexical
