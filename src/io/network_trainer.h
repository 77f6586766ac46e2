#pragma once

#include <string>
#include <vector>

#include "eval/search.h"

namespace pandect {

/// Flags of the trainer for these settings. "true" and "false" turn a switch on and off.
std::vector<std::string> trainer_flags(const Settings& settings);

/// `npm run fine-tune`, as a child process.
struct NetworkTrainer {
    std::string python;
    std::string scripts;

    /// Throws, saying how to get it, if Python is missing.
    void check() const;

    /// What it says goes on to standard error. If it fails, its last line is thrown.
    void run(const std::vector<std::string>& flags) const;

    /// Replaces this process with it.
    [[noreturn]] void take_over(const std::vector<std::string>& flags) const;
};

}  // namespace pandect
