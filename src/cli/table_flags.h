#pragma once

#include <CLI/CLI.hpp>
#include <set>
#include <span>

#include "api/methods.h"

/// Flags for the options in the api's tables. The api checks their values.
namespace pandect::cli {

void add_reading_flags(CLI::App& command, Settings& reading);

/// One flag for each name. Its help says which of the methods have it, and with what default.
void add_method_flags(CLI::App& command, std::span<const api::MethodInfo> methods, Settings& settings,
                      const std::set<std::string>& left_out = {});

}  // namespace pandect::cli
