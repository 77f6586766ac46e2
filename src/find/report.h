#pragma once

#include "find/assurance.h"

namespace pandect {

/// One printable HTML file, which runs and fetches nothing. `date` is shown as it is.
std::string report_html(const Pile& pile, const Issue& issue, std::string_view date);

}  // namespace pandect
