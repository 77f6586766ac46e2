#include "find/pile.h"

#include <set>

#include "base/error.h"
#include "base/hash.h"
#include "base/strings.h"
#include "formats/documents/reading.h"
#include "text/words.h"

namespace pandect {

std::string Source::shortfall() const {
    if (!error.empty()) return error;
    std::vector<std::string> gaps = warnings;
    std::erase_if(gaps, [](const std::string& warning) { return warning.ends_with(ocr_notice); });
    return gaps.empty() && trim(text).empty() ? "it has no text" : join(gaps, "; ");
}

bool Pile::add(Source source) {
    if (source.key.empty()) throw Misuse("a document's key is empty");
    at_place(source.key, [&] { check_document_size(source.text.size()); });
    if (!std::ranges::is_sorted(source.page_starts)) throw Misuse(source.key + ": the starts of its pages must rise");
    if (source.name.empty()) source.name = source.key;
    source.version = source.text.empty() ? "" : hex_of(hash_of(source.text));
    const auto [place, is_new] = places_.emplace(source.key, size());
    if (is_new) sources_.emplace_back();
    Source& own = sources_[place->second];
    const bool has_changed = is_new || own.version != source.version;
    own = std::move(source);
    return has_changed;
}

bool Pile::remove(std::span<const std::string> keys) {
    const std::set<std::string_view> gone(keys.begin(), keys.end());
    if (std::erase_if(sources_, [&](const Source& source) { return gone.contains(source.key); }) == 0) return false;
    places_.clear();
    for (Id document = 0; document < size(); ++document) places_[sources_[document].key] = document;
    return true;
}

Id Pile::find(const std::string& key) const {
    const auto place = places_.find(key);
    return place == places_.end() ? no_id : place->second;
}

Id Pile::require(const std::string& key) const {
    const Id document = find(key);
    if (document == no_id) throw Misuse("no document has the key " + in_quotes(key));
    return document;
}

std::vector<std::string_view> Pile::texts() const {
    std::vector<std::string_view> all(size());
    std::ranges::transform(sources_, all.begin(), &Source::text);
    return all;
}

}  // namespace pandect
