#pragma once

#include <vector>

#include "methods/method.h"

namespace pandect {

/// Rows to score, and the rows to learn from meanwhile. Both rise. The copies of a held-out row are in neither.
struct Fold {
    Ids held_out;
    Ids rest;
};

struct FittedWithFolds {
    Fitted whole;
    std::vector<Bytes> folds;  ///< For each fold, the scorer that learned from its rest.
};

/// Up to five folds with no held-out row in common: as many as it takes to hold out `enough` rows and every minor one.
/// There are none if all the rows are copies of one.
std::vector<Fold> plan_folds(const TrainingSet& data, std::size_t enough, Seed seed);

/// A scorer's best labels for each of `rows`, beside the right ones.
std::vector<HeldOut> score_rows(const Scorer& scorer, const Vectorizer& vectorizer, Inputs texts, const IdLists& labels,
                                IdSpan rows, const Workers& workers);

/// Keeps the labels that calibration looks at: those further down are surely wrong.
HeldOut held_out_result(std::vector<ScoredLabel> scores, IdSpan gold, Id row);

/// The mean share of a document's n right labels that are among its best n: accuracy, where n is 1.
double r_precision(std::span<const HeldOut> documents);

}  // namespace pandect
