#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace pandect {

inline constexpr std::string_view index_name = "index.xlsx";

/// Under this score, a model's best label is more likely wrong than right.
inline constexpr float least_sure_score = 0.5F;

struct Filing {
    enum class Outcome : std::uint8_t { filed, unsure, unfitting, unreadable };

    struct Folder {
        std::string id;
        std::string name;
    };

    std::string path;
    Outcome outcome = Outcome::filed;
    std::vector<Folder> labels;  ///< Only a filed document goes under them.
};

/// For each document its places, such as "Leases/office.pdf": one for each label, or one in its outcome's folder.
/// Every place is valid on Windows, stays inside the folder, and differs from all others in more than letter case.
std::vector<std::vector<std::string>> sorted_paths(std::span<const Filing> documents);

}  // namespace pandect
