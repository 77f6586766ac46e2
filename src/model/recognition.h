#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "methods/method.h"

namespace pandect {

/// How much of a text a model can read. Numbers are left out, since every language shares them.
struct Recognition {
    std::uint32_t words = 0;
    std::uint32_t known = 0;
    std::uint32_t skipped = 0;  ///< Before the document's start, numbers included.
};

Recognition recognise(const Words& words, const Vectorizer& vectorizer);

/// How unlike the training documents a text's wording is: from 0, if they all had its words, towards 1, if none did.
Wording wording_of(const Words& words, const Vectorizer& vectorizer);

/// Fills in the wording of each document, whose row is in `texts`. `were_counted` if the vectorizer was fitted on them.
void add_wording(std::span<HeldOut> documents, Inputs texts, const Vectorizer& vectorizer, bool were_counted,
                 const Workers& workers);

/// Whether any passage is at most that strange, so that an annex of chemicals does not count against an act.
bool is_familiar(const Words& words, const Vectorizer& vectorizer, float limit);

/// The strangeness above which a text is not the kind of thing that `texts`, the training documents, are.
float fit_strangeness_limit(Inputs texts, const Vectorizer& vectorizer);

}  // namespace pandect
