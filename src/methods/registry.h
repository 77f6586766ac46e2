#pragma once

#include <span>
#include <string_view>

#include "methods/method.h"

namespace pandect {

std::span<const Method> all_methods();

/// Throws, with the names to choose from, if there is no such method.
const Method& find_method(std::string_view name);

}  // namespace pandect
