#pragma once

#include <vector>

#include "methods/auto/name_index.h"

namespace pandect {

/// The margin of a label that the first stage has no opinion on.
inline constexpr float silent_margin = -1.1F;

/// The first stage's margins for a whole document.
struct Readings {
    std::vector<float> whole;       ///< For every label.
    std::vector<ScoredLabel> best;  ///< In order.

    /// `is_seen` has an entry for each label. The first stage has no opinion on one that it never saw.
    Readings(const Margins& margins, ByteView is_seen);
};

/// One label's margins for parts of a document. Parts matter in a long act, where the whole is a blur of thousands of
/// words.
struct PartMargins {
    float body = silent_margin;
    float opening = silent_margin;
    float citations = silent_margin;  ///< Those of the opening.
    float title = silent_margin;
    float lead = silent_margin;
    float best_section = silent_margin;
    float mean_section = silent_margin;
};

/// For each of `labels`, which rise.
std::vector<PartMargins> read_parts(const Document& document, IdSpan labels, const Scorer& first_stage,
                                    const Vectorizer& vectorizer, ByteView is_seen);

}  // namespace pandect
