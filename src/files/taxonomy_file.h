#pragma once

#include <span>
#include <string>
#include <string_view>

#include "labels/label_table.h"

namespace pandect {

/// A table of labels, one of Annif's, SKOS as RDF/XML or Turtle, or a folder or an archive of SKOS files. The
/// documents' labels show how a concept's id is spelled. Throws with the file, the line and the cause.
Taxonomy read_taxonomy(const std::string& path, std::span<const LabelNames> documents = {});

}  // namespace pandect
