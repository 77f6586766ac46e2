#pragma once

#include <vector>

#include "methods/auto/label_history.h"
#include "methods/auto/network.h"

namespace pandect {

struct Candidate {
    Id label;
    Id name;  ///< The label's name that the text has most of, or `no_id`.
    Clues clues;
};

/// Everything that clues are drawn from.
struct Witnesses {
    const Schema& schema;
    const NameIndex& names;
    const Scorer& first_stage;
    const LabelHistory& history;
    /// Whether each label has a document, in little enough memory to be read for every text.
    Bytes is_seen = seen_labels(history);
};

/// Names are found in so many documents in a row, while their tables are in the cache.
inline constexpr std::size_t candidate_batch = 32;

/// For each document, the labels that the first stage, their names or their partners speak for, in rising order.
std::vector<std::vector<Candidate>> find_candidates(Batch documents, const Witnesses& witnesses);

Margins rerank(std::span<const Candidate> candidates, std::span<const Network> networks);

/// The clues as they would be if the text had no word of the label's name, and the margins stayed the same.
Clues without_name(Clues clues);

}  // namespace pandect
