#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "labels/label_table.h"

namespace pandect {

enum class SchemeKind : std::uint8_t { listed, turtle, rdf_xml };

/// `extension` is in lower case, with its dot.
SchemeKind kind_of_scheme(std::string_view extension, std::string_view opening);

/// A list of names, a table of labels or Annif's subjects. See `taxonomy_of` for `documents`.
Taxonomy parse_listed_scheme(std::string_view text, std::span<const LabelNames> documents);

}  // namespace pandect
