#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Documents and their subjects, in the forms that libraries' catalogues take in.
namespace pandect {

struct CatalogueRecord {
    struct Subject {
        std::string name;
        std::string uri;  ///< It may be empty.
    };

    std::string_view id;
    std::string_view text;
    std::vector<Subject> subjects;
};

/// A line of Annif's TSV corpus: the text, a tab, and the subjects that have a URI. The format has no ids.
std::string annif_line(const CatalogueRecord& record);

/// Dublin Core in RDF/XML is the opening, a description of each document, and the ending.
inline constexpr std::string_view dublin_core_opening = R"(<?xml version="1.0" encoding="UTF-8"?>
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:dcterms="http://purl.org/dc/terms/">
)";
std::string dublin_core_description(const CatalogueRecord& record);
inline constexpr std::string_view dublin_core_ending = "</rdf:RDF>\n";

}  // namespace pandect
