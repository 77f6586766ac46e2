#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "base/sparse.h"
#include "text/offsets.h"

namespace pandect {

/// A document to search, or a file that could not be read.
struct Source {
    std::string key;
    std::string name;
    std::string text;
    std::vector<std::uint32_t> page_starts;  ///< In the pile's unit.
    std::string sha256;                      ///< Of its file. A row of a table has none.
    std::string error;
    std::vector<std::string> warnings;
    std::vector<std::string> copies;  ///< The names of files with the same bytes, which it stands for.
    std::string version;              ///< Set by the pile. It tells this text from any other.

    /// Why some or all of it is unread, or nothing if it was read whole.
    std::string shortfall() const;
};

/// In the order in which they came.
class Pile {
public:
    explicit Pile(OffsetUnit unit) : unit_(unit) {}

    /// It takes the place of one with its key. Returns whether the pile's texts have changed.
    bool add(Source source);
    bool remove(std::span<const std::string> keys);

    Id size() const { return static_cast<Id>(sources_.size()); }
    const Source& operator[](Id document) const { return sources_[document]; }
    /// `no_id` if it has none.
    Id find(const std::string& key) const;
    /// The same, but it throws.
    Id require(const std::string& key) const;

    std::vector<std::string_view> texts() const;
    OffsetMap offsets_of(Id document) const { return {sources_[document].text, unit_}; }

private:
    OffsetUnit unit_;
    std::vector<Source> sources_;
    std::unordered_map<std::string, Id> places_;
};

}  // namespace pandect
