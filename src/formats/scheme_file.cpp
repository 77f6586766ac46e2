#include "formats/scheme_file.h"

#include "base/strings.h"
#include "formats/skos/annif_vocabulary.h"
#include "formats/skos/skos_taxonomy.h"
#include "formats/taxonomy_table.h"

namespace pandect {

SchemeKind kind_of_scheme(std::string_view extension, std::string_view opening) {
    // Annif's tables begin with a URI, as N-Triples does.
    if (extension == ".tsv" || extension == ".csv") return SchemeKind::listed;
    const std::string start = ascii_lower(first_line(opening));
    for (const std::string_view sign : {"<?xml", "<rdf:", "<!"}) {
        if (start.starts_with(sign)) return SchemeKind::rdf_xml;
    }
    for (const std::string_view sign : {"@prefix", "@base", "<http"}) {
        if (start.starts_with(sign)) return SchemeKind::turtle;
    }
    if (extension == ".ttl" || extension == ".nt") return SchemeKind::turtle;
    return extension == ".rdf" || extension == ".xml" ? SchemeKind::rdf_xml : SchemeKind::listed;
}

Taxonomy parse_listed_scheme(std::string_view text, std::span<const LabelNames> documents) {
    SkosGraph graph;
    const bool is_annif = read_annif_vocabulary(text, [&](const Triple& triple) { graph.add(triple); });
    return is_annif ? taxonomy_of(graph, documents) : parse_taxonomy(text);
}

}  // namespace pandect
