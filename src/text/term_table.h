#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/sparse.h"

namespace pandect {

/// Numbers strings in order of arrival. Flat, so that a look-up allocates nothing and usually reads two cache lines.
class TermTable {
public:
    /// The term's number, which is new if the term is.
    Id add(std::string_view term);

    /// The term's number, or `no_id`.
    Id find(std::string_view term) const;

    std::string_view operator[](Id id) const { return {characters_.data() + ends_[id], ends_[id + 1] - ends_[id]}; }
    Id size() const { return static_cast<Id>(ends_.size() - 1); }

    /// The stored form: each term followed by a line feed.
    std::string to_lines() const;
    static TermTable from_lines(std::string_view lines);

private:
    struct Slot {
        std::uint32_t hash = 0;
        Id id = no_id;
    };

    std::size_t slot_for(std::string_view term, std::uint32_t hash) const;
    void grow();

    std::string characters_;
    std::vector<std::size_t> ends_{0};
    std::vector<Slot> slots_ = std::vector<Slot>(16);
};

}  // namespace pandect
