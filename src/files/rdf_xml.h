#pragma once

#include "formats/skos/triples.h"

namespace pandect {

/// As `read_turtle` does. It needs libxml2, so it is not among the portable formats.
void read_rdf_xml(const Blocks& blocks, const TakeTriple& take);

/// The other `read_turtle`, with libxml2 to resolve its URIs.
void read_turtle(const Blocks& blocks, const TakeTriple& take);

}  // namespace pandect
