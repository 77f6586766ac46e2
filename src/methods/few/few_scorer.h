#pragma once

#include <array>

#include "features/word_vectors.h"
#include "few_generated.h"
#include "methods/few/mentions.h"

namespace pandect {

/// The weights of a label's score less the mean of all, of the log-odds of its softmax share, and of 1.
using OddsWeights = std::array<float, 3>;

/// Where a document has one label, its share is its probability.
inline constexpr OddsWeights odds_of_shares{0, 1, 0};

/// The inputs that those weights are for, for each of the scores.
std::vector<OddsWeights> odds_inputs(std::span<const float> scores);
double log_odds_from(const OddsWeights& inputs, const OddsWeights& odds);

/// For the first of the scores: as many as there are labels, each with the offset of its log-odds.
Margins margins_of_scores(std::span<const float> scores, const OddsWeights& odds, std::span<const float> offsets);

/// Whether a label's name speaks for a text by itself, and not only better than the other names do. `likeness` is the
/// cosine of their meanings, if those are read.
bool grounds_suffice(std::optional<float> likeness, float name_words, float name_phrase);

/// One label leads even where none suits the text. So the best stays unsure unless `is_grounded(label)`.
Margins unsure_without_grounds(Margins margins, const std::function<bool(Id label)>& is_grounded);

/// Whether the text has a word of a name, or mostly words that the vectors know.
bool has_grounds(const Words& words, const Mentions& mentions, const WordVectors* vectors);

SparseVector unit_features(SparseRow features);

/// `vectors` stand in for the stored ones, if it was packed without them.
std::unique_ptr<Scorer> load_few(const stored::Few& packed, const Schema& schema,
                                 std::shared_ptr<const WordVectors> vectors = nullptr);

}  // namespace pandect
