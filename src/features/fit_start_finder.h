#pragma once

#include "features/vocabulary.h"

namespace pandect {

/// Learns how the texts begin. It is empty if too few are long enough to tell their openings from the rest.
StartFinder fit_start_finder(Inputs texts, const TextSettings& settings, const VocabularyLimits& limits,
                             const CopyGroups& copies, const Workers& workers);

}  // namespace pandect
