#pragma once

#include "model/teaching/pupil.h"

namespace pandect {

/// Up to `count` of the pile's `rows` texts whose verdicts would teach most, best first. Such a text is in doubt, is
/// like others that are, and is unlike those that have a verdict or come before it.
Ids propose(const Pupil& pupil, Id rows, std::span<const Verdict> verdicts, std::size_t count);

}  // namespace pandect
