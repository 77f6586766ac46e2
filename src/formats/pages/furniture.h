#pragma once

#include "formats/pages/text_page.h"

/// What a printer adds to a page, and would fall into the middle of a sentence or a word.
namespace pandect {

/// Those that count the lines of a bill or a pleading, in either margin.
void drop_line_numbers(TextPage& page);

/// Page numbers too. The first page keeps its head, which may be the title.
void drop_running_heads(std::vector<TextPage>& pages);

}  // namespace pandect
