#pragma once

#include <cstdint>

#include "base/bytes.h"
#include "base/error.h"

namespace pandect {

/// LEB128: seven bits a byte, lowest first.
inline void append_varint(Bytes& bytes, std::uint32_t value) {
    for (; value >= 0x80; value >>= 7) bytes.push_back(static_cast<std::uint8_t>(value | 0x80));
    bytes.push_back(static_cast<std::uint8_t>(value));
}

class VarintReader {
public:
    explicit VarintReader(ByteView bytes) : bytes_(bytes) {}

    bool done() const { return at_ == bytes_.size(); }

    /// Wider than what was written, so that adding to it cannot overflow.
    [[gnu::always_inline]] std::uint64_t next() {
        return at_ < bytes_.size() && bytes_[at_] < 0x80 ? bytes_[at_++] : next_long();
    }

private:
    std::uint64_t next_long() {
        std::uint64_t value = 0;
        for (int shift = 0;; shift += 7) {
            require_intact(!done() && shift < 32, "weights");
            const std::uint8_t byte = bytes_[at_++];
            value |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) return value;
        }
    }

    ByteView bytes_;
    std::size_t at_ = 0;
};

}  // namespace pandect
