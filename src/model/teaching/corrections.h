#pragma once

#include "model/amended.h"
#include "model/teaching/pupil.h"

namespace pandect {

/// A document as an earlier model sees it.
struct Seen {
    SparseVector features;  ///< By `amendment_features`.
    SparseVector margins;
    Impression impression;
};

/// For each label, the smallest weights that put the verdicts' documents clearly on their right sides: a linear SVM
/// whose margins start from the earlier model's. A label that was clearly right throughout gets none.
SparseRows fit_corrections(std::span<const Seen> pile, std::span<const Verdict> verdicts, const EarlierMargins& earlier,
                           const Decision& decision, const Schema& schema, const Workers& workers);

}  // namespace pandect
