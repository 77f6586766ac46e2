#pragma once

#include <CLI/CLI.hpp>

#include "io/network_trainer.h"

namespace pandect::cli {

/// Adds the flags that only networks have. The trainer checks their values.
void add_network_options(CLI::App& command, NetworkTrainer& trainer);

/// The flags given to `command` that shape a network: those above, and those that other methods share.
Settings network_settings(const CLI::App& command);

/// Hands `pandect train` over to the trainer.
[[noreturn]] void train_network(const CLI::App& command, const std::string& method, const NetworkTrainer& trainer);

}  // namespace pandect::cli
