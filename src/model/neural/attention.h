#pragma once

#include "model/evidence.h"
#include "model/neural/windows.h"

namespace pandect {

/// What a graph gives after its logits: rows of a label, or -1 for every label, and then a share for each cell of its
/// input.
class Attention {
public:
    /// `values` may be empty. Throws unless they are whole rows of numbers.
    Attention(std::span<const float> values, const Windows& input, std::string_view utf8);

    /// The words with the greatest shares, greatest first. None for a label that has no row.
    std::vector<Evidence> strongest(Id label) const;

private:
    std::span<const float> shares_for(Id label) const;

    std::span<const float> values_;
    const Windows& input_;
    std::string_view utf8_;
    std::size_t row_size_;
};

}  // namespace pandect
