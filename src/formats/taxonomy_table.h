#pragma once

#include <string_view>

#include "labels/taxonomy.h"

namespace pandect {

/// A table with the column `id`, and any of `name`, `parent` and `name_LANGUAGE`.
Taxonomy parse_taxonomy(std::string_view text);

}  // namespace pandect
