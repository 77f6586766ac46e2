#pragma once

#include <cmath>
#include <cstdint>

#include "base/host_device.h"

namespace pandect {

/// The numbers are stored in models.
enum class Weighting : std::uint8_t {
    counts = 0,
    tfidf = 1,
    sublinear = 2,
    leading = 3,  ///< Like sublinear, but the later a word stands, the less it counts.
    given = 4,    ///< The values of numbered features, untouched. Only such rows have it, and they have no other.
};

/// Whether each block of a document is scaled to a set length.
inline bool is_normalised(Weighting weighting) {
    return weighting != Weighting::counts && weighting != Weighting::given;
}

/// The TF of TF-IDF.
PANDECT_HOST_DEVICE inline float term_frequency(Weighting weighting, float count) {
    if (weighting == Weighting::leading) return static_cast<float>(std::log(1.0 + count));
    if (weighting == Weighting::sublinear) return static_cast<float>(1 + std::log(static_cast<double>(count)));
    return count;
}

}  // namespace pandect
