#pragma once

#include <string_view>

#include "formats/table.h"
#include "labels/taxonomy.h"

namespace pandect {

/// What a table may call its column "name".
inline const FieldNames other_name_columns{"category", "categories", "label", "labels", "topic", "topics"};

/// A table with the column `id`, and any of `name`, `parent`, `uri` and `name_LANGUAGE`.
Taxonomy parse_taxonomy(std::string_view text);

}  // namespace pandect
