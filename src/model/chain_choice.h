#pragma once

#include "model/decision.h"

namespace pandect {

/// Marks as assigned the one path from the top whose probabilities exceed `threshold` by most in all.
/// It ends where a training document's path ended, or at a label with no children. Ancestors that `labels` lacks are
/// added, and no label keeps a higher score than its parent.
void assign_chain(std::vector<RankedLabel>& labels, float threshold, const LabelTable& table);

}  // namespace pandect
