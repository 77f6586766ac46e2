#pragma once

#include <algorithm>
#include <cstddef>
#include <new>
#include <vector>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace pandect {

/// Asks Linux for huge pages. Training reads large arrays at random, and with small pages most reads miss the TLB.
template <typename Item>
struct HugePageAllocator {
    using value_type = Item;

    HugePageAllocator() = default;
    template <typename Other>
    explicit HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}

    Item* allocate(std::size_t count) {
        void* memory = ::operator new(count * sizeof(Item), alignment(count));
#ifdef __linux__
        if (count * sizeof(Item) >= huge_page) madvise(memory, count * sizeof(Item), MADV_HUGEPAGE);
#endif
        return static_cast<Item*>(memory);
    }

    void deallocate(Item* items, std::size_t count) { ::operator delete(items, alignment(count)); }

    bool operator==(const HugePageAllocator&) const = default;

private:
    static constexpr std::size_t huge_page = std::size_t{2} << 20;

    static std::align_val_t alignment(std::size_t count) {
        return std::align_val_t{count * sizeof(Item) >= huge_page ? huge_page
                                                                  : std::max(alignof(Item), alignof(std::max_align_t))};
    }
};

template <typename Item>
using LargeVector = std::vector<Item, HugePageAllocator<Item>>;

}  // namespace pandect
