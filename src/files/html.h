#pragma once

#include <string_view>

#include "formats/page_text.h"

namespace pandect {

/// Passes on a web page's tags and texts as they stand. Nothing that the page refers to is opened.
void tokenize_html(std::string_view utf8, PageText& page);

}  // namespace pandect
