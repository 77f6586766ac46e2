#pragma once

#include <CLI/CLI.hpp>
#include <map>
#include <set>
#include <string>

#include "model/training.h"

namespace pandect::cli {

const std::map<std::string, Weighting>& weightings();

void add_vocabulary_options(CLI::App& command, VocabularyLimits& limits);
void add_method_choice(CLI::App& command, TrainingOptions& options);

/// The other flags that shape features and methods.
void add_training_options(CLI::App& command, TrainingOptions& options, bool with_weighting);

struct WordLists {
    std::vector<std::string> stop_word_languages;
    std::string excluded_words;  ///< A file.

    void add_options(CLI::App& command);
    /// The words are folded as `features` says, so its own flags must have been read.
    void apply(FeatureOptions& features) const;
};

/// The command as a card records it: only what shapes the model, and files by name without their folders.
std::string recorded_command(const CLI::App& command, const std::set<std::string>& left_out = {});

/// Flags in this group, like --out and --threads, are left out of the recorded command.
inline constexpr const char* card_group = "MODEL CARD";

}  // namespace pandect::cli
