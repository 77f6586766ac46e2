#pragma once

#include <span>

#include "formats/skos/skos_graph.h"
#include "labels/label_table.h"

namespace pandect {

/// The graph's concepts, with one parent each. An id is the last step of a URI, unless the documents' labels match more
/// of the whole URIs, of the notations or of the names in one language. The result does not depend on the order of the
/// statements.
Taxonomy taxonomy_of(const SkosGraph& graph, std::span<const LabelNames> documents);

}  // namespace pandect
