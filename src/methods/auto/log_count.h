#pragma once

#include <array>
#include <cmath>

namespace pandect {

/// log(1 + count). A document asks for thousands, nearly all of small counts.
inline double log_count(std::size_t count) {
    static const auto known = [] {
        std::array<double, 1024> logs{};
        for (std::size_t at = 0; at < logs.size(); ++at) logs[at] = std::log(1 + static_cast<double>(at));
        return logs;
    }();
    return count < known.size() ? known[count] : std::log(1 + static_cast<double>(count));
}

}  // namespace pandect
