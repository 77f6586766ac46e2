#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace pandect {

using Seed = std::uint64_t;

/// SplitMix64. The standard library's shuffles and distributions differ between platforms, and models must not.
class Random {
public:
    explicit Random(Seed seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    std::size_t below(std::size_t bound) { return static_cast<std::size_t>(next() % bound); }

    /// Uniform in [0, 1).
    float unit() { return static_cast<float>(next() >> 40) * 0x1p-24F; }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t state_;
};

/// The seed of one job among many, so that no result depends on which thread ran what.
inline Seed seed_for(Seed seed, std::uint64_t job) { return Random(Random(seed).next() + job).next(); }

}  // namespace pandect
