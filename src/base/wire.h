#pragma once

#include <algorithm>
#include <ranges>
#include <stdexcept>
#include <type_traits>

#include "base/bytes.h"

/// Values as bytes, between two copies of one program. Nothing in this form is stored.
/// A value is plain data, a vector or string of values, or a struct of two values.
namespace pandect::wire {

template <typename Item>
void put_plain(Bytes& bytes, std::span<const Item> items) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(items.data());
    bytes.insert(bytes.end(), first, first + items.size_bytes());
}

template <typename Item>
void take_plain(ByteView& bytes, std::span<Item> items) {
    if (items.size_bytes() > bytes.size()) throw std::logic_error("the workers have fallen out of step");
    std::copy_n(bytes.data(), items.size_bytes(), reinterpret_cast<std::uint8_t*>(items.data()));
    bytes = bytes.subspan(items.size_bytes());
}

template <typename Value>
void put(Bytes& bytes, const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
        put_plain<Value>(bytes, {&value, 1});
    } else if constexpr (std::ranges::range<Value>) {
        put(bytes, value.size());
        if constexpr (std::is_trivially_copyable_v<typename Value::value_type>) {
            put_plain<typename Value::value_type>(bytes, value);
        } else {
            for (const auto& item : value) put(bytes, item);
        }
    } else {
        const auto& [first, second] = value;
        put(bytes, first);
        put(bytes, second);
    }
}

template <typename Value>
void take(ByteView& bytes, Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
        take_plain<Value>(bytes, {&value, 1});
    } else if constexpr (std::ranges::range<Value>) {
        std::size_t size = 0;
        take(bytes, size);
        value.resize(size);
        if constexpr (std::is_trivially_copyable_v<typename Value::value_type>) {
            take_plain<typename Value::value_type>(bytes, value);
        } else {
            for (auto& item : value) take(bytes, item);
        }
    } else {
        auto& [first, second] = value;
        take(bytes, first);
        take(bytes, second);
    }
}

}  // namespace pandect::wire
