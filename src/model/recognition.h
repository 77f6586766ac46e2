#pragma once

#include <cstdint>

#include "features/vectorizer.h"

namespace pandect {

/// How much of a text a model can read. Numbers are left out, since every language shares them.
struct Recognition {
    std::uint32_t words = 0;
    std::uint32_t known = 0;
};

Recognition recognise(const Words& words, const Vectorizer& vectorizer);

}  // namespace pandect
