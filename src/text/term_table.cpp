#include "text/term_table.h"

#include <xxhash.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace pandect {
namespace {

constexpr std::size_t key_bytes = 11;

/// By a term's length, the bits of its first and of its second eight bytes that its key keeps.
constexpr auto key_masks = [] {
    std::array<std::array<std::uint64_t, 2>, key_bytes + 1> masks{};
    for (std::size_t length = 0; length <= key_bytes; ++length) {
        for (std::size_t byte = 0; byte < length; ++byte)
            masks[length][byte / 8] |= std::uint64_t{0xFF} << (byte % 8 * 8);
    }
    return masks;
}();
static_assert(std::endian::native == std::endian::little);

}  // namespace

inline TermTable::Slot TermTable::key_of(const char* padded, std::size_t length) {
    std::array<std::uint64_t, 2> bytes{};
    std::memcpy(bytes.data(), padded, padding);
    const auto& mask = key_masks[std::min(length, key_bytes)];
    return {bytes[0] & mask[0],
            static_cast<std::uint32_t>((bytes[1] & mask[1]) | std::min<std::size_t>(length, 255) << 24)};
}

TermTable::Slot TermTable::key_of(std::string_view term) {
    std::array<char, padding> padded{};
    term.copy(padded.data(), padding);
    return key_of(padded.data(), term.size());
}

inline std::size_t TermTable::home_of(std::string_view term, const Slot& key) const {
    if (term.size() > key_bytes)
        return static_cast<std::size_t>(XXH3_64bits(term.data(), term.size())) & (slots_.size() - 1);
    std::uint64_t mixed = (key.head ^ key.head >> 29) * 0x9E3779B97F4A7C15 + key.tail;
    mixed = (mixed ^ mixed >> 32) * 0xBF58476D1CE4E5B9;
    return static_cast<std::size_t>(mixed >> 32) & (slots_.size() - 1);
}

inline std::size_t TermTable::slot_for(std::string_view term, const Slot& key, std::size_t home) const {
    for (std::size_t at = home;; at = (at + 1) & (slots_.size() - 1)) {
        const Slot& slot = slots_[at];
        if (slot.id == no_id) return at;
        if (slot.head == key.head && slot.tail == key.tail && (term.size() <= key_bytes || (*this)[slot.id] == term))
            return at;
    }
}

Id TermTable::find(std::string_view term) const {
    const Slot key = key_of(term);
    return slots_[slot_for(term, key, home_of(term, key))].id;
}

Id TermTable::find_padded(std::string_view term) const {
    const Slot key = key_of(term.data(), term.size());
    return slots_[slot_for(term, key, home_of(term, key))].id;
}

Ids TermTable::find_all(const char* padded, std::span<const ByteRange> places) const {
    constexpr std::size_t batch = 64;
    const auto term_at = [&](std::size_t at) {
        return std::string_view(padded + places[at].begin, places[at].end - places[at].begin);
    };
    Ids ids(places.size());
    std::array<Slot, batch> keys;
    for (std::size_t first = 0; first < places.size(); first += batch) {
        const std::size_t end = std::min(first + batch, places.size());
        for (std::size_t at = first; at < end; ++at) {
            const std::string_view term = term_at(at);
            keys[at - first] = key_of(term.data(), term.size());
            ids[at] = static_cast<Id>(home_of(term, keys[at - first]));
            __builtin_prefetch(&slots_[ids[at]]);
        }
        for (std::size_t at = first; at < end; ++at)
            ids[at] = slots_[slot_for(term_at(at), keys[at - first], ids[at])].id;
    }
    return ids;
}

Id TermTable::add(std::string_view term) { return add(term, key_of(term)); }
Id TermTable::add_padded(std::string_view term) { return add(term, key_of(term.data(), term.size())); }

Id TermTable::add(std::string_view term, const Slot& key) {
    if (std::size_t{size()} * 2 >= slots_.size()) grow(slots_.size() * 2);
    Slot& slot = slots_[slot_for(term, key, home_of(term, key))];
    if (slot.id == no_id) {
        slot = {key.head, key.tail, size()};
        characters_ += term;
        ends_.push_back(characters_.size());
    }
    return slot.id;
}

/// In order of arrival, so that the commonest words of a vocabulary lie where they are first looked for.
void TermTable::grow(std::size_t slots) {
    slots_.assign(slots, {});
    for (Id id = 0; id < size(); ++id) {
        const std::string_view term = (*this)[id];
        const Slot key = key_of(term);
        slots_[slot_for(term, key, home_of(term, key))] = {key.head, key.tail, id};
    }
}

std::string TermTable::to_lines() const {
    std::string lines;
    for (Id id = 0; id < size(); ++id) lines.append((*this)[id]).push_back('\n');
    return lines;
}

TermTable TermTable::from_lines(std::string_view lines) {
    TermTable table;
    // Lines may repeat, so their number is trusted only so far.
    constexpr std::ptrdiff_t most_expected = 1 << 20;
    table.grow(
        std::bit_ceil(2 * static_cast<std::size_t>(std::min(std::ranges::count(lines, '\n'), most_expected)) + 2));
    table.characters_.reserve(lines.size());
    // Slots are asked for a batch at a time, so that the waits for memory overlap.
    std::array<std::pair<std::string_view, Slot>, 32> batch;
    for (std::size_t begin = 0; begin < lines.size();) {
        std::size_t count = 0;
        for (; count < batch.size() && begin < lines.size(); ++count) {
            const std::string_view term = lines.substr(begin, std::min(lines.find('\n', begin), lines.size()) - begin);
            batch[count] = {term, begin + padding <= lines.size() ? key_of(term.data(), term.size()) : key_of(term)};
            __builtin_prefetch(&table.slots_[table.home_of(term, batch[count].second)]);
            begin += term.size() + 1;
        }
        for (const auto& [term, key] : std::span(batch).first(count)) table.add(term, key);
    }
    return table;
}

}  // namespace pandect
