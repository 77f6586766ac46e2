#pragma once

#include "features/word_vectors.h"
#include "model/foreign_text.h"

/// Which of the documents that a model learns from should be put into English first.
namespace pandect {

using ForeignPile = std::vector<std::optional<ForeignText>>;

/// The names, synonyms and descriptions of a scheme's labels, and of these documents' own.
std::string names_text(const Taxonomy& scheme, std::span<const LabelNames> documents);

bool are_names_english(std::string_view names, const WordVectors& vectors);

/// For each text, its English where that is to be learned from. The way back to the originals is not kept.
/// An `earlier` model's words decide, if there is one. Otherwise all that are not in English are translated, unless
/// the labels' names fit them better as they are.
ForeignPile pile_in_english(Inputs texts, const Lexicon& lexicon, const Vectorizer* earlier, std::string_view names,
                            const Workers& workers);

}  // namespace pandect
