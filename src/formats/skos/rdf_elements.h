#pragma once

#include <cstdint>
#include <vector>

#include "formats/skos/triples.h"

namespace pandect {

/// What an XML parser meets next. An empty element both opens and closes.
struct XmlEvent {
    enum class Kind : std::uint8_t { open, text, close, end };

    Kind kind = Kind::end;
    std::string value;  ///< The text, or an element's namespace and local name.
    std::string language;
    std::string base;
    std::vector<std::pair<std::string, std::string>> attributes;  ///< Named as elements are.
};

/// The statements of RDF/XML, from whichever XML parser the platform has.
void read_rdf_elements(const std::function<XmlEvent()>& next, const TakeTriple& take, ResolveUri resolve_uri);

}  // namespace pandect
