#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pandect {

/// In the caller's unit, and not in bytes.
struct Stretch {
    std::uint32_t start = 0;
    std::uint32_t end = 0;

    auto operator<=>(const Stretch&) const = default;
};

/// The user's answer for a passage or, without one, for a whole document. A later one for the same replaces it.
struct Ruling {
    std::string key;
    std::string version;  ///< Of the text that was judged. Unless it is empty, the ruling holds for no other.
    std::optional<Stretch> passage;
    bool is_relevant = false;
};

/// Its size is fixed when it is drawn. See sampling.h.
struct Sample {
    std::string seed;
    std::uint32_t size = 0;
    std::vector<std::string> among;  ///< The keys of the documents that it was drawn from.
};

/// One question put to a pile. The caller keeps it, and all else follows from it. Users store it, so every later
/// release must read its JSON.
struct Issue {
    std::string query;
    std::string example;
    std::string kind;  ///< A label of the ready model.
    std::vector<Ruling> rulings;
    std::vector<Sample> samples;

    /// Throws, naming the field, at anything that an issue cannot hold.
    static Issue from_json(std::string_view json);
    std::string json() const;

    /// Throws unless there is something to go by.
    void require_description() const;
};

std::string sample_json(const Sample& sample);

}  // namespace pandect
