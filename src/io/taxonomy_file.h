#pragma once

#include <string>
#include <string_view>

#include "labels/taxonomy.h"

namespace pandect {

/// A table with the column `id`, and any of `name`, `parent` and `name_LANGUAGE`.
Taxonomy parse_taxonomy(std::string_view text);

/// Throws with the file, the line and the cause.
Taxonomy read_taxonomy(const std::string& path, const std::string& encoding);

}  // namespace pandect
