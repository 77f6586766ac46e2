#pragma once

#include <optional>
#include <ranges>
#include <string>
#include <string_view>

#include "base/sparse.h"

namespace pandect {

/// A view of one document: its text, or else the values of its numbered features.
struct Input {
    Input(std::string_view utf8) : text(utf8) {}
    Input(const std::string& utf8) : text(utf8) {}
    Input(const char* utf8) : text(utf8) {}
    Input(const SparseVector& row) : features(row) {}

    std::string_view text;
    std::optional<SparseRow> features;
};

/// A view of a batch of documents, in an array of anything that converts to an `Input`.
class Inputs {
public:
    Inputs() = default;

    template <std::ranges::contiguous_range Array>
    Inputs(const Array& documents)
        : documents_(std::ranges::data(documents)),
          size_(std::ranges::size(documents)),
          at_([](const void* first, std::size_t row) -> Input {
              return static_cast<const std::ranges::range_value_t<Array>*>(first)[row];
          }) {}

    std::size_t size() const { return size_; }
    Input operator[](std::size_t row) const { return at_(documents_, row); }

    bool are_features() const { return size_ > 0 && (*this)[0].features; }

private:
    const void* documents_ = nullptr;
    std::size_t size_ = 0;
    Input (*at_)(const void*, std::size_t) = nullptr;
};

}  // namespace pandect
