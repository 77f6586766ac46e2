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
    double shared = 0;
    double either = 0;
    for (std::size_t left = 0, right = 0; left < one.size() || right < other.size(); ++either) {
        const bool in_one = right == other.size() || (left < one.size() && one[left] <= other[right]);
        const bool in_other = left == one.size() || (right < other.size() && other[right] <= one[left]);
        if ((in_one ? one[left] : other[right]) > last) break;
        shared += in_one && in_other ? 1 : 0;
        left += in_one ? 1 : 0;
        right += in_other ? 1 : 0;
    }
    return shared == 0 ? 0 : shared / either - 1 / std::sqrt(either);
}

}  // namespace pandect
