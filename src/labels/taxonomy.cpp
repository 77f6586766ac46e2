#include "labels/taxonomy.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/strings.h"

namespace pandect {

bool is_uri(std::string_view text) {
    const auto is_letter = [](char byte) { return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z'); };
    const auto is_of_scheme = [&](char byte) {
        return is_letter(byte) || (byte >= '0' && byte <= '9') || byte == '+' || byte == '-' || byte == '.';
    };
    const auto is_barred = [](char byte) {
        return static_cast<unsigned char>(byte) <= ' ' ||
               std::string_view("<>\"{}|\\^`\x7F").find(byte) != std::string_view::npos;
    };
    const std::size_t colon = text.find(':');
    return colon != text.npos && colon + 1 < text.size() && is_letter(text[0]) &&
           std::ranges::all_of(text.substr(0, colon), is_of_scheme) && std::ranges::none_of(text, is_barred);
}

std::string checked_uri(std::string_view given) {
    std::string_view uri = trim(given);
    if (uri.starts_with('<') && uri.ends_with('>')) uri = uri.substr(1, uri.size() - 2);
    if (!uri.empty() && !is_uri(uri))
        throw Error(in_quotes(uri) + " is not a URI, which begins like http:// or urn: and has no spaces");
    return std::string(uri);
}

Taxonomy with_labels_of(Taxonomy taxonomy, std::span<const std::vector<std::string>> documents) {
    std::set<std::string_view> lacking;
    for (const std::vector<std::string>& labels : documents) lacking.insert(labels.begin(), labels.end());
    for (const Concept& entry : taxonomy.concepts) lacking.erase(entry.id);
    for (const std::string_view id : lacking) taxonomy.concepts.push_back({std::string(id)});
    return taxonomy;
}

Taxonomy in_languages(Taxonomy taxonomy, const std::vector<std::string>& languages) {
    std::vector<std::size_t> columns;
    for (const std::string& language : languages) {
        const auto found = std::ranges::find(taxonomy.languages, language);
        if (found == taxonomy.languages.end()) throw Error("has no names in the language \"" + language + '"');
        columns.push_back(static_cast<std::size_t>(found - taxonomy.languages.begin()));
    }
    for (Concept& entry : taxonomy.concepts) {
        std::vector<std::string> kept(columns.size());
        std::ranges::transform(columns, kept.begin(), [&](std::size_t column) { return entry.translations[column]; });
        if (!kept.empty() && !kept.front().empty()) entry.name = kept.front();
        entry.translations = std::move(kept);
        std::erase_if(entry.synonyms, [&](const Synonym& synonym) {
            return !synonym.language.empty() && std::ranges::count(languages, synonym.language) == 0;
        });
    }
    taxonomy.languages = languages;
    return taxonomy;
}

}  // namespace pandect
