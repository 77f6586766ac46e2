#pragma once

#include <string_view>

#include "labels/taxonomy.h"

namespace pandect {

/// Labels' names as people type them: one to a line, perhaps under a title and with bullets or numbers, or all on one
/// line between commas or semicolons. Each name is its own id, and counts once whatever its case.
/// Throws if the lines look like a table's rows.
Taxonomy parse_name_list(std::string_view text);

/// A line such as "-----", or the fence around something that was copied as Markdown.
bool is_ruler(std::string_view line);

}  // namespace pandect
