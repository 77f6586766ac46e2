#pragma once

#include <string>
#include <string_view>

namespace pandect {

/// The document in a web page, by the rules of `PageText`. Nothing that the page refers to is opened.
std::string text_of_html(std::string_view utf8);

}  // namespace pandect
