#pragma once

#include <optional>

#include "model/evidence.h"
#include "text/passages.h"

namespace pandect {

/// The passage in which most of a label's evidence meets, if any of it speaks for the label.
std::optional<ByteRange> best_passage(std::span<const Passage> passages, std::span<const Evidence> evidence);

}  // namespace pandect
