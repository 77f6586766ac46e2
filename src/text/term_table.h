#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/sparse.h"

namespace pandect {

struct ByteRange {
    std::uint32_t begin;
    std::uint32_t end;
};

/// Numbers strings in order of arrival. Flat, so that a look-up allocates nothing and usually reads one cache line.
class TermTable {
public:
    /// The term's number, which is new if the term is.
    Id add(std::string_view term);

    /// The term's number, or `no_id`.
    Id find(std::string_view term) const;

    /// `add_padded` and `find_padded` may read this many bytes from a term's start, whatever its length.
    static constexpr std::size_t padding = 16;
    Id add_padded(std::string_view term);
    Id find_padded(std::string_view term) const;
    /// Of many terms at once, which hides the wait for memory. The places are in `padded`.
    Ids find_all(const char* padded, std::span<const ByteRange> places) const;

    std::string_view operator[](Id id) const { return {characters_.data() + ends_[id], ends_[id + 1] - ends_[id]}; }
    Id size() const { return static_cast<Id>(ends_.size() - 1); }

    /// The stored form: each term followed by a line feed.
    std::string to_lines() const;
    static TermTable from_lines(std::string_view lines);

private:
    /// A term's first 11 bytes and its length, which is all of most words.
    struct Slot {
        std::uint64_t head = 0;
        std::uint32_t tail = 0;
        Id id = no_id;
    };

    static Slot key_of(const char* padded, std::size_t length);
    static Slot key_of(std::string_view term);
    std::size_t home_of(std::string_view term, const Slot& key) const;
    std::size_t slot_for(std::string_view term, const Slot& key, std::size_t home) const;
    Id add(std::string_view term, const Slot& key);
    void grow(std::size_t slots);

    std::string characters_;
    std::vector<std::size_t> ends_{0};
    LargeVector<Slot> slots_ = LargeVector<Slot>(16);
};

}  // namespace pandect
