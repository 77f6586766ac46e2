#include "text/runs.h"

#include <hwy/highway.h>

#include <array>

#include "base/sparse.h"

namespace pandect {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t masked_bytes = 64;

/// A bit for each byte of a block.
struct Classes {
    std::uint64_t in_run = 0;
    std::uint64_t not_ascii = 0;
};

Classes classify(const char* block) {
    const hn::CappedTag<std::int8_t, 16> tag;
    const auto between = [&](auto bytes, std::int8_t first, std::int8_t last) {
        return hn::And(hn::Ge(bytes, hn::Set(tag, first)), hn::Le(bytes, hn::Set(tag, last)));
    };
    Classes classes;
    for (std::size_t at = 0; at < masked_bytes; at += hn::Lanes(tag)) {
        const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::int8_t*>(block + at));
        const auto high = hn::Lt(bytes, hn::Zero(tag));
        const auto plain = hn::Or(between(hn::Or(bytes, hn::Set(tag, 0x20)), 'a', 'z'), between(bytes, '0', '9'));
        classes.in_run |= hn::BitsFromMask(tag, hn::Or(high, plain)) << at;
        classes.not_ascii |= hn::BitsFromMask(tag, high) << at;
    }
    return classes;
}

}  // namespace

std::vector<Run> find_runs(std::string_view utf8) {
    std::vector<Run> runs;
    runs.reserve(utf8.size() / 5);
    std::uint64_t open = 0;  // Whether the byte before the block is in a run.
    std::uint32_t begin = 0;
    bool is_ascii = true;
    for (std::size_t first = 0; first <= utf8.size(); first += masked_bytes) {
        std::array<char, masked_bytes> last{};
        const bool is_last = first + masked_bytes > utf8.size();
        if (is_last) utf8.copy(last.data(), masked_bytes, first);
        auto [in_run, not_ascii] = classify(is_last ? last.data() : &utf8[first]);

        const std::uint64_t after_run = in_run << 1 | open;
        std::uint64_t starts = in_run & ~after_run;
        const auto take_start = [&] {
            begin = static_cast<std::uint32_t>(first) + static_cast<unsigned>(std::countr_zero(starts));
            starts &= starts - 1;
            is_ascii = true;
        };
        // The places just after runs. Each is written, and counted only if it is long enough, which needs no branch.
        std::array<Run, masked_bytes / 2 + 1> found;
        std::size_t count = 0;
        for_each_bit(after_run & ~in_run, 0, [&](std::size_t place) {
            if (open == 0) take_start();
            open = 0;
            const std::uint64_t before = (std::uint64_t{1} << place) - 1;
            const auto end = static_cast<std::uint32_t>(first + place);
            found[count] = {begin, end, is_ascii && (not_ascii & before) == 0};
            count += end - begin >= 2 ? 1 : 0;
            not_ascii &= ~before;
        });
        runs.insert(runs.end(), found.data(), found.data() + count);
        if (starts != 0) take_start();
        is_ascii = is_ascii && not_ascii == 0;
        open = in_run >> 63;
    }
    return runs;
}

}  // namespace pandect
