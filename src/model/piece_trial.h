#pragma once

#include "methods/method.h"
#include "model/labelled_texts.h"

namespace pandect {

inline constexpr std::uint32_t tried_piece_letters = 5;

/// Whether held-out documents are clearly better labelled once the pieces of words are features too. That is so where
/// words inflect or join so freely that many are new in each document.
bool pieces_help(const LabelledTexts& training, const Schema& plain, const FeatureOptions& options,
                 const Workers& workers);

}  // namespace pandect
