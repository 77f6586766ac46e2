#pragma once

#include <functional>

#include "methods/method.h"

namespace pandect {

struct SizeBudget {
    std::size_t bytes;
    /// The size of some content once it is packed as a model file is. The core has no compressor of its own.
    std::function<std::size_t(ByteView)> packed_size;
};

/// The smallest cut from `least` up at which the scorer packs into `budget`, to within about 1%.
/// Throws if it is too large even with no weights.
float smallest_fitting_cut(float least, const PackAtCut& pack, const SizeBudget& budget, std::size_t reserved);

/// `vectorizer` with only its commonest terms, if all of them would take more than their share of the budget.
Vectorizer within_share(Vectorizer vectorizer, const SizeBudget& budget, std::size_t reserved);

}  // namespace pandect
