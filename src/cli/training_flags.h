#pragma once

#include <CLI/CLI.hpp>

#include "api/methods.h"
#include "api/native/network_request.h"

/// What `train`, `fine-tune`, `neural` and `study` share.
namespace pandect::cli {

/// `without_dev` says what stands in for dev documents.
void add_training_files(CLI::App& command, api::TrainingFiles& files, const std::string& without_dev);

/// These are listed last.
void add_reading_and_card(CLI::App& command, api::TrainingFiles& files);

void add_python_option(CLI::App& command, std::string& python);

std::span<const api::MethodInfo> network_methods();

/// The command as a card records it: only what shapes the model, and files by name without their folders.
std::string recorded_command(const CLI::App& command);

/// Flags in these groups, like --out and --threads, are left out of the recorded command.
inline constexpr const char* card_group = "MODEL CARD";
inline constexpr const char* run_group = "RUNNING A NETWORK'S TRAINING";

}  // namespace pandect::cli
