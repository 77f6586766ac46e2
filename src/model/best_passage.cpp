#include "model/best_passage.h"

#include <cmath>
#include <utility>

namespace pandect {

std::optional<ByteRange> best_passage(std::span<const Passage> passages, std::span<const Evidence> evidence) {
    std::vector<float> weights(passages.size());
    for (const Evidence& piece : evidence) {
        std::size_t last = passages.size();
        for (const ByteRange place : piece.weight > 0 ? std::span(piece.places) : std::span<const ByteRange>()) {
            const auto ends_before = [&](const Passage& passage) { return passage.place.end <= place.begin; };
            const auto at =
                static_cast<std::size_t>(std::ranges::partition_point(passages, ends_before) - passages.begin());
            if (at < passages.size() && std::exchange(last, at) != at) weights[at] += piece.weight;
        }
    }
    // A long passage holds more by chance, and is harder to cite.
    constexpr double usual_bytes = 400;
    std::optional<ByteRange> best;
    double best_score = 0;
    for (std::size_t at = 0; at < passages.size(); ++at) {
        const ByteRange place = passages[at].place;
        const double score = weights[at] / std::sqrt(std::sqrt(usual_bytes + place.end - place.begin));
        if (score <= best_score) continue;
        best = place;
        best_score = score;
    }
    return best;
}

}  // namespace pandect
