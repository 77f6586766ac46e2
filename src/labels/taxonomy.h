#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

namespace pandect {

struct Synonym {
    std::string language;  ///< Empty if it is not known.
    std::string name;
    auto operator<=>(const Synonym&) const = default;
};

struct Concept {
    std::string id;
    std::string name;
    std::string parent;                     ///< An id; empty at the top.
    std::vector<std::string> translations;  ///< One name for each language of the taxonomy; empty where it has none.
    std::vector<Synonym> synonyms;
    std::string description;  ///< It helps to learn from few examples. A model keeps only its words.
    std::string uri;          ///< What catalogues know it by. It may be empty.
};

/// Whether it is an absolute URI, which may have letters of any script.
bool is_uri(std::string_view text);

/// The URI as a person or a program gave it, without spaces or angle brackets around it. Throws unless that is a URI
/// or nothing.
std::string checked_uri(std::string_view given);

/// A filing scheme as its owner describes it. It may list labels that no document has.
struct Taxonomy {
    std::vector<std::string> languages;
    std::vector<Concept> concepts;
    /// The ids that are no longer to be used, each with that of its successor, which may be empty.
    std::map<std::string, std::string> deprecated;
};

/// With a concept for each of the documents' labels that it lacks.
Taxonomy with_labels_of(Taxonomy taxonomy, std::span<const std::vector<std::string>> documents);

/// With names in these languages only. The first gives each concept's main name, where it has one.
/// Throws if the taxonomy lacks one of them.
Taxonomy in_languages(Taxonomy taxonomy, const std::vector<std::string>& languages);

}  // namespace pandect
