#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

namespace pandect {

/// A stable sort by a 32-bit key, in linear time.
template <typename Item, typename Key>
void radix_sort(std::vector<Item>& items, Key key_of) {
    std::uint32_t all_bits = 0;
    for (const Item& item : items) all_bits |= key_of(item);
    const int bits = std::bit_width(all_bits);
    // A short list would spend its time on a large table of counts.
    const int widest = items.size() < 4096 ? 8 : 11;
    const int rounds = (bits + widest - 1) / widest;
    std::vector<Item> sorted(items.size());
    std::vector<std::size_t> starts;
    for (int round = 0; round < rounds; ++round) {
        const int width = (bits + rounds - 1) / rounds;
        const auto digit_of = [&](const Item& item) { return key_of(item) >> (round * width) & ((1U << width) - 1); };
        starts.assign(std::size_t{1} << width, 0);
        for (const Item& item : items) ++starts[digit_of(item)];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), std::size_t{0});
        for (const Item& item : items) sorted[starts[digit_of(item)]++] = item;
        items.swap(sorted);
    }
}

}  // namespace pandect
