#pragma once

#include <string>
#include <string_view>

namespace pandect {

/// Whether a file is a web page: by its extension or, unless that is ".txt", by how it begins.
bool is_html(std::string_view extension, std::string_view utf8);

/// The document in a web page, by the rules of `PageText`. Nothing that the page refers to is opened.
std::string text_of_html(std::string_view utf8);

}  // namespace pandect
