#pragma once

#include "eval/metrics.h"

namespace pandect {

/// How often a right label was missed while a wrong one was assigned.
struct Confusion {
    Id right;
    Id assigned;  ///< `no_id` where the document got no label at all.
    std::uint32_t documents;
};

/// The commonest first. A document with several labels counts for each pair of a missed and a wrong one.
std::vector<Confusion> commonest_confusions(std::span<const Judgement> documents, std::size_t most);

}  // namespace pandect
