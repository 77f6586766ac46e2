#pragma once

#include <string>
#include <string_view>

namespace pandect {

/// As `sha256sum` prints it.
std::string sha256_of(std::string_view bytes);

}  // namespace pandect
