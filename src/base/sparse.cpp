#include "base/sparse.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "base/radix_sort.h"

namespace pandect {

Ids first_ids(std::size_t count) {
    Ids ids(count);
    std::iota(ids.begin(), ids.end(), Id{0});
    return ids;
}

void sort_unique(Ids& ids) {
    constexpr std::size_t fewest_for_radix = 128;
    if (ids.size() < fewest_for_radix) {
        std::ranges::sort(ids);
    } else {
        radix_sort(ids, std::identity());
    }
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
}

IdLists invert(const IdLists& lists, IdSpan rows, std::size_t id_count) {
    std::vector<Ids> holders(id_count);
    for (const Id row : rows) {
        for (const Id id : lists[row]) holders[id].push_back(row);
    }
    return flatten(holders);
}

SparseRows transpose(const SparseRows& all, IdSpan rows, std::size_t columns) {
    std::vector<std::size_t> starts(columns + 1);
    for (const Id row : rows) {
        for (const Entry entry : all[row]) ++starts[entry.index + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    LargeVector<Entry> items(starts.back());
    std::vector<std::size_t> next = starts;
    for (Id place = 0; place < rows.size(); ++place) {
        for (const Entry entry : all[rows[place]]) items[next[entry.index]++] = {place, entry.value};
    }
    return {std::move(items), std::move(starts)};
}

double squared_norm(SparseRow row) {
    double sum = 0;
    for (const Entry& entry : row) sum += static_cast<double>(entry.value) * entry.value;
    return sum;
}

void set_norm(std::span<Entry> row, double length) {
    const double norm = std::sqrt(squared_norm(row));
    if (norm == 0) return;
    const auto factor = static_cast<float>(length / norm);
    for (Entry& entry : row) entry.value *= factor;
}

void SparseSum::make_room(Id index) {
    sums_.resize(std::size_t{index} * 2 + 1);
    used_.resize(sums_.size() / 64 + 1);
    used_words_.resize(used_.size() / 64 + 1);
}

SparseVector SparseSum::take() {
    SparseVector sums(std::min(std::exchange(additions_, 0), sums_.size()));
    Entry* next = sums.data();
    for (std::size_t group = 0; group < used_words_.size(); ++group) {
        for_each_bit(std::exchange(used_words_[group], 0), group * 64, [&](std::size_t word) {
            for_each_bit(std::exchange(used_[word], 0), word * 64, [&](std::size_t index) {
                *next++ = {static_cast<Id>(index), std::exchange(sums_[index], 0.0F)};
            });
        });
    }
    return {sums.data(), next};
}

}  // namespace pandect
