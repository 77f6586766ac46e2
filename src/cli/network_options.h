#pragma once

#include <CLI/CLI.hpp>
#include <set>

#include "io/network_trainer.h"

namespace pandect::cli {

/// Adds the flags that only networks have.
void add_network_options(CLI::App& command, NetworkTrainer& trainer);

std::set<std::string> network_flags(const CLI::App& command);

/// The flags given to `command` that shape a network: those above, and those that other methods share.
Settings network_settings(const CLI::App& command);

/// The ones that a study sets for itself.
void add_single_network_options(CLI::App& command);

/// Hands `pandect train` over to the trainer.
[[noreturn]] void train_network(const CLI::App& command, const std::string& method, const NetworkTrainer& trainer);

}  // namespace pandect::cli
