#pragma once

#include "methods/scorer.h"
#include "text/passages.h"

namespace pandect {

/// A row of margins for each passage of one document, with a column for each label.
using MarginRows = std::vector<std::vector<float>>;

std::vector<float> margin_row(const Scorer& scorer, const Document& passage);

/// A clause runs over several passages, so each margin gains a little from those beside it.
MarginRows with_neighbours_lift(const MarginRows& own);

/// A document's margin for a label is a soft maximum of its best three passages. A maximum of them all would grow with
/// the document's length.
Margins pooled_margins(const MarginRows& passages);

/// What a model that learned from passages makes of a text.
struct PassageMargins {
    PassageMargins(std::string_view utf8, const Vectorizer& vectorizer, const Scorer& scorer);

    std::vector<Passage> passages;
    MarginRows margins;
};

}  // namespace pandect
