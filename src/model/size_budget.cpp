#include "model/size_budget.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"

namespace pandect {

std::size_t SizeBudget::size_of(ByteView content) const {
    // The card's fixed parts, the thresholds and the file's header.
    constexpr std::size_t small_parts_bytes = 1000;
    return packed_size(content) + small_parts_bytes;
}

float SizeBudget::smallest_fitting_cut(const Thinning& weights, const Schema& schema) const {
    // Parts pack a little differently together than apart.
    const std::size_t reserved = size_of(schema.labels.save()) + packed_size(schema.vectorizer.save()) + bytes / 200;
    const auto bytes_at = [&](float cut) { return packed_size(weights.pack(cut)) + reserved; };
    if (bytes_at(weights.cut) <= bytes) return weights.cut;

    // Weights of unit-length documents are all smaller than this.
    float fits = 8;
    if (const std::size_t smallest = bytes_at(fits); smallest > bytes) {
        throw Error("the model needs " + std::to_string(smallest / 1000 + 1) +
                    " kB with hardly a weight, for its labels and words; raise " + option_name("max-size"));
    }
    for (float too_small = std::max(weights.cut, 1e-5F); fits > too_small * 1.01F;) {
        const float middle = std::sqrt(fits * too_small);
        (bytes_at(middle) <= bytes ? fits : too_small) = middle;
    }
    return fits;
}

Vectorizer SizeBudget::within_share(const Schema& schema) const {
    const Vectorizer& vectorizer = schema.vectorizer;
    constexpr Id fewest_terms = 200;
    // A word is worth little without weights, and those of rare words are the first to be cut.
    const double share = 0.3 * static_cast<double>(bytes - std::min(size_of(schema.labels.save()), bytes));
    const auto size = static_cast<double>(packed_size(vectorizer.save()));
    if (size <= share) return vectorizer;
    return vectorizer.commonest(std::max(share / size, static_cast<double>(fewest_terms) / vectorizer.feature_count()));
}

}  // namespace pandect
