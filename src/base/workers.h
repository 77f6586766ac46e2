#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace pandect {

class Team;

/// The threads that long work may use, and who is told how far it has come.
struct Workers {
    unsigned threads = 1;
    /// Called by one thread at a time. It may throw to cancel the work.
    std::function<void(std::string_view stage, std::size_t done, std::size_t total)> on_progress;
    /// Other copies of the program that can take part in a training. See team.h.
    Team* team = nullptr;

    /// Calls `job(index, worker)` for each index below `count`, where `worker` is below `threads`.
    /// If jobs throw, the exception of the lowest index is passed on. A stage with no name is not reported.
    void for_each(std::string_view stage, std::size_t count,
                  const std::function<void(std::size_t index, unsigned worker)>& job) const;
};

}  // namespace pandect
