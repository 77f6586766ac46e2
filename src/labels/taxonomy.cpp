#include "labels/taxonomy.h"

#include <algorithm>
#include <set>

#include "base/error.h"

namespace pandect {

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
