#include "model/size_budget.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"

namespace pandect {

float smallest_fitting_cut(float least, const PackAtCut& pack, const SizeBudget& budget, std::size_t reserved) {
    const auto size_at = [&](float cut) { return budget.packed_size(pack(cut)) + reserved; };
    if (size_at(least) <= budget.bytes) return least;

    // Weights of unit-length documents are all smaller than this.
    float fits = 8;
    if (const std::size_t smallest = size_at(fits); smallest > budget.bytes) {
        throw Error("the model needs " + std::to_string(smallest / 1000 + 1) +
                    " kB with hardly a weight, for its labels and words; raise --max-size");
    }
    for (float too_small = std::max(least, 1e-5F); fits > too_small * 1.01F;) {
        const float middle = std::sqrt(fits * too_small);
        (size_at(middle) <= budget.bytes ? fits : too_small) = middle;
    }
    return fits;
}

Vectorizer within_share(Vectorizer vectorizer, const SizeBudget& budget, std::size_t reserved) {
    constexpr Id fewest_terms = 200;
    // A word is worth little without weights, and those of rare words are the first to be cut.
    const double share = 0.3 * static_cast<double>(budget.bytes - std::min(reserved, budget.bytes));
    const auto size = static_cast<double>(budget.packed_size(vectorizer.save()));
    if (size <= share) return vectorizer;
    return vectorizer.commonest(std::max(share / size, static_cast<double>(fewest_terms) / vectorizer.feature_count()));
}

}  // namespace pandect
