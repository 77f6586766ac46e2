#pragma once

#include <string>
#include <vector>

namespace pandect {

/// The Python that runs pandect.neural, since PyTorch cannot run inside this program.
class NetworkTrainer {
public:
    /// With no `python`, it is the one that Pandect was installed with.
    explicit NetworkTrainer(const std::string& python = {});

    /// Throws, saying how to get it, if Python is missing.
    void check() const;

    /// What it says goes to standard error. Returns whether it succeeded.
    bool run(const std::vector<std::string>& request) const;

    /// Replaces this process with it.
    [[noreturn]] void take_over(const std::vector<std::string>& request) const;

private:
    std::vector<std::string> command_;
};

}  // namespace pandect
