#include "text/term_table.h"

#include <xxhash.h>

#include <algorithm>
#include <utility>

namespace pandect {
namespace {

std::uint32_t hash_of(std::string_view term) {
    return static_cast<std::uint32_t>(XXH3_64bits(term.data(), term.size()));
}

}  // namespace

std::size_t TermTable::slot_for(std::string_view term, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t at = hash & mask;
    while (slots_[at].id != no_id && (slots_[at].hash != hash || (*this)[slots_[at].id] != term)) at = (at + 1) & mask;
    return at;
}

Id TermTable::find(std::string_view term) const { return slots_[slot_for(term, hash_of(term))].id; }

Id TermTable::add(std::string_view term) {
    if (std::size_t{size()} * 2 >= slots_.size()) grow();
    const std::uint32_t hash = hash_of(term);
    Slot& slot = slots_[slot_for(term, hash)];
    if (slot.id == no_id) {
        slot = {.hash = hash, .id = size()};
        characters_ += term;
        ends_.push_back(characters_.size());
    }
    return slot.id;
}

void TermTable::grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2))) {
        if (slot.id != no_id) slots_[slot_for((*this)[slot.id], slot.hash)] = slot;
    }
}

std::string TermTable::to_lines() const {
    std::string lines;
    for (Id id = 0; id < size(); ++id) lines.append((*this)[id]).push_back('\n');
    return lines;
}

TermTable TermTable::from_lines(std::string_view lines) {
    TermTable table;
    for (std::size_t begin = 0; begin < lines.size();) {
        const std::size_t end = std::min(lines.find('\n', begin), lines.size());
        table.add(lines.substr(begin, end - begin));
        begin = end + 1;
    }
    return table;
}

}  // namespace pandect
