#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "base/large_vector.h"

namespace pandect {

using Id = std::uint32_t;
inline constexpr Id no_id = ~Id{0};

/// Rows of differing length in one flat array.
template <typename Item>
class Ragged {
public:
    Ragged() = default;
    /// `starts` has each row's place in `items`, and then their number.
    Ragged(LargeVector<Item> items, std::vector<std::size_t> starts)
        : items_(std::move(items)), starts_(std::move(starts)) {}

    std::size_t size() const { return starts_.size() - 1; }
    std::span<const Item> items() const { return items_; }

    std::span<const Item> operator[](std::size_t row) const {
        return {items_.data() + starts_[row], starts_[row + 1] - starts_[row]};
    }

    void reserve(std::size_t items) { items_.reserve(items); }

    void push_back(std::span<const Item> row) {
        items_.insert(items_.end(), row.begin(), row.end());
        starts_.push_back(items_.size());
    }

private:
    LargeVector<Item> items_;
    std::vector<std::size_t> starts_{0};
};

template <typename Item>
Ragged<Item> flatten(const std::vector<std::vector<Item>>& rows) {
    std::size_t total = 0;
    for (const auto& row : rows) total += row.size();
    Ragged<Item> flat;
    flat.reserve(total);
    for (const auto& row : rows) flat.push_back(row);
    return flat;
}

struct Entry {
    Id index;
    float value;
    bool operator==(const Entry&) const = default;
};

/// Sparse vectors keep their entries in rising order of index.
using SparseVector = std::vector<Entry>;
using SparseRow = std::span<const Entry>;
using SparseRows = Ragged<Entry>;

using Ids = std::vector<Id>;
using IdSpan = std::span<const Id>;
using IdLists = Ragged<Id>;

/// 0, 1, ..., count - 1.
Ids first_ids(std::size_t count);

void sort_unique(Ids& ids);

/// For each id below `id_count`, those of `rows` whose list holds it, in the order of `rows`.
IdLists invert(const IdLists& lists, IdSpan rows, std::size_t id_count);

/// The given rows as a list of their own.
template <typename Item>
Ragged<Item> select_rows(const Ragged<Item>& all, IdSpan rows) {
    Ragged<Item> some;
    for (const Id row : rows) some.push_back(all[row]);
    return some;
}

/// For each of `columns` indices, its values in the given rows, by their places in `rows`.
SparseRows transpose(const SparseRows& all, IdSpan rows, std::size_t columns);

double squared_norm(SparseRow row);

/// Scales to the given Euclidean length. A zero vector stays as it is.
void set_norm(std::span<Entry> row, double length);

/// Adds up values by index. Bits mark the indices in use, so they come back in order without a sort.
class SparseSum {
public:
    void add(Id index, float value) {
        if (index >= sums_.size()) make_room(index);
        sums_[index] += value;
        used_[index / 64] |= std::uint64_t{1} << (index % 64);
        used_words_[index / 4096] |= std::uint64_t{1} << (index / 64 % 64);
        ++additions_;
    }

    /// Hands over the sums and starts again from zero.
    SparseVector take();

private:
    void make_room(Id index);

    std::vector<float> sums_;
    std::vector<std::uint64_t> used_;
    std::vector<std::uint64_t> used_words_;  ///< A bit for each word of `used_`.
    std::size_t additions_ = 0;
};

/// One vector laid out whole, for its dot products with many others.
class SparseProbe {
public:
    explicit SparseProbe(Id size) : values_(size) {}

    /// `row` must outlive the next call.
    void set(SparseRow row) {
        for (const Entry& entry : row_) values_[entry.index] = 0;
        for (const Entry& entry : row_ = row) values_[entry.index] = entry.value;
    }

    float dot(SparseRow other) const {
        float sum = 0;
        for (const auto [index, value] : other) sum += values_[index] * value;
        return sum;
    }

private:
    std::vector<float> values_;
    SparseRow row_;
};

/// Calls `visit(first + place)` for the place of each bit that is set, lowest first.
template <typename Visit>
void for_each_bit(std::uint64_t bits, std::size_t first, Visit&& visit) {
    for (; bits != 0; bits &= bits - 1) visit(first + static_cast<unsigned>(std::countr_zero(bits)));
}

}  // namespace pandect
