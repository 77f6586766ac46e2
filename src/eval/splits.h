#pragma once

#include <span>
#include <vector>

#include "methods/folds.h"
#include "model/decision.h"

namespace pandect {

/// Divides the documents into parts of these relative sizes, each with its share of every label. Each part's rows rise.
/// Multi-label documents are placed by iterative stratification (Sechidis, Tsoumakas and Vlahavas, 2011).
std::vector<Ids> stratify(const IdLists& labels, Task task, std::span<const double> sizes, Seed seed);

/// As `stratify`, for the first document of each group of copies.
std::vector<Ids> stratify_originals(const IdLists& labels, const CopyGroups& copies, Task task,
                                    std::span<const double> sizes, Seed seed);

/// Every group of copies is held out once.
std::vector<Fold> stratified_folds(const IdLists& labels, const CopyGroups& copies, Task task, std::size_t count,
                                   Seed seed);

}  // namespace pandect
