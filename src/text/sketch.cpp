#include "text/sketch.h"

#include <algorithm>
#include <cmath>

#include "base/hash.h"
#include "text/words.h"

namespace pandect {

Sketch Sketch::of(Input input) {
    constexpr std::size_t run = 3;
    if (input.features) return {hash_of_items(*input.features)};
    const Words words(input, {});
    if (words.size() == 0) return {hash_of(input.text)};

    Ids hashes;
    hashes.reserve(words.size());
    for (std::size_t first = 0; first + run <= words.size(); ++first) {
        hashes.push_back(static_cast<Id>(hash_of(words.phrase(first, run))));
    }
    sort_unique(hashes);
    hashes.resize(std::min(hashes.size(), most_phrases));
    hashes.shrink_to_fit();
    return {hash_of(words.phrase(0, words.size())), std::move(hashes)};
}

double resemblance(IdSpan one, IdSpan other, std::size_t most) {
    // Beyond the end of a sample that was cut, nothing is known of its text.
    Id last = no_id;
    for (const IdSpan sample : {one, other}) last = sample.size() < most ? last : std::min(last, sample.back());
    one = {one.begin(), std::ranges::upper_bound(one, last)};
    other = {other.begin(), std::ranges::upper_bound(other, last)};
    std::size_t shared = 0;
    for (std::size_t left = 0, right = 0; left < one.size() && right < other.size();) {
        const Id own = one[left];
        const Id others = other[right];
        // Hashes come in no pattern, so a branch here would be guessed wrong half the time.
        shared += static_cast<std::size_t>(own == others);
        left += static_cast<std::size_t>(own <= others);
        right += static_cast<std::size_t>(own >= others);
    }
    const auto either = static_cast<double>(one.size() + other.size() - shared);
    return shared == 0 ? 0 : static_cast<double>(shared) / either - 1 / std::sqrt(either);
}

}  // namespace pandect
