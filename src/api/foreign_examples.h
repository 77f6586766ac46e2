#pragma once

#include "api/examples.h"
#include "features/word_vectors.h"

namespace pandect::api {

/// Puts the foreign documents into English by the examples' lexicon, and notes how many there were.
void translate_examples(Examples& examples, const Caller& caller);

/// Notes that a lexicon would help, if the labels' names are English and much of the unlabelled pile is not.
void suggest_lexicon(const Examples& examples, const WordVectors& vectors, const Caller& caller);

}  // namespace pandect::api
