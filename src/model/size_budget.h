#pragma once

#include <functional>

#include "methods/method.h"

namespace pandect {

struct SizeBudget {
    std::size_t bytes;
    /// The size of some content once it is packed as a model file is. The core has no compressor of its own.
    std::function<std::size_t(ByteView)> packed_size;

    /// Of the file for this content, once it has a card.
    std::size_t size_of(ByteView content) const;

    /// The vectorizer with only its commonest terms, if all of them would take more than their share.
    Vectorizer within_share(const Schema& schema) const;

    /// The smallest cut at which the model fits, to within about 1%. Throws if it is too large even with no weights.
    float smallest_fitting_cut(const Thinning& weights, const Schema& schema) const;
};

}  // namespace pandect
