#pragma once

#include <CLI/CLI.hpp>
#include <string>

#include "model/training.h"

namespace pandect::cli {

/// The flags that shape features and methods.
void add_training_options(CLI::App& command, TrainingOptions& options);

/// The command as a card records it: only what shapes the model, and files by name without their folders.
std::string recorded_command(const CLI::App& command);

/// Flags in this group, like --out and --threads, are left out of the recorded command.
inline constexpr const char* card_group = "MODEL CARD";

}  // namespace pandect::cli
