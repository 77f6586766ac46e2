#pragma once

#include <span>
#include <vector>

#include "backends/cuda/device.h"

namespace pandect::cuda {

/// An array in device memory. It only grows, since allocating there is slow.
template <typename Item>
class Buffer {
public:
    explicit Buffer(Device& device) : device_(device) {}
    Buffer(Device& device, std::span<const Item> items) : device_(device) { upload(items); }
    ~Buffer() { device_.release(items_); }
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    Item* data() const { return items_; }

    /// What it held may be lost.
    Item* make_room(std::size_t count) {
        if (count <= room_) return items_;
        device_.release(items_);
        items_ = nullptr;
        room_ = 0;
        items_ = static_cast<Item*>(device_.allocate(count * sizeof(Item)));
        room_ = count;
        return items_;
    }

    Item* zeros(std::size_t count) {
        if (count > 0) device_.clear(make_room(count), count * sizeof(Item));
        return items_;
    }

    Item* upload(std::span<const Item> items) {
        if (!items.empty()) device_.upload(make_room(items.size()), items.data(), items.size_bytes());
        return items_;
    }

    std::vector<Item> download(std::size_t count) const {
        std::vector<Item> items(count);
        if (count > 0) device_.download(items.data(), items_, count * sizeof(Item));
        return items;
    }

private:
    Device& device_;
    Item* items_ = nullptr;
    std::size_t room_ = 0;
};

}  // namespace pandect::cuda
