#pragma once

#include "base/options.h"
#include "model/foreign_text.h"
#include "model/judge.h"

namespace pandect {

/// A prediction about a text as its owner has it, whatever language the model read it in.
struct Classified : Prediction {
    Classified(Prediction prediction = {}, std::string own_language = {})
        : Prediction(std::move(prediction)), language(std::move(own_language)) {}

    std::string language;        ///< The text's own, if it was read through the lexicon.
    bool needs_lexicon = false;  ///< There was none, and the text seems to be in another language.

    /// Whether nothing is assigned, or enough words are unknown that the text could be in another language.
    bool is_in_doubt() const;

    /// Notes the need. If nothing is assigned, the reason then says what to do, in the front end's terms.
    void offer_lexicon(const SpellOption& spell);
};

/// Moves every place that a prediction names from the English into the original, and merges what then coincides.
Classified in_original(Prediction of_english, const ForeignText& foreign, std::string_view original);

}  // namespace pandect
