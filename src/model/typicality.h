#pragma once

#include <optional>
#include <span>
#include <vector>

#include "methods/method.h"

namespace pandect {

/// How well a model's own kind of documents fit their best label. A text that fits far worse belongs under none.
/// A text's fit is its best margin, less penalties for unusual wording and for being unusually short. The margin would
/// not do alone, since with two labels one of them always leads.
struct Typicality {
    /// For each label, and last for all others. A few invoices among contracts are strange, but not for invoices.
    std::vector<float> usual_least_strangeness;
    std::vector<float> usual_mean_strangeness;
    float short_words = 1;  ///< A text with fewer is far shorter than the model's own.
    float usual_fit = 0;
    float spread = 1;  ///< From the usual fit up to one of the very best.
    float least_fit = 0;
    bool is_for_long_texts = false;

    /// Nothing if there are no documents to go by.
    static std::optional<Typicality> of(std::span<const HeldOut> documents, bool has_odds = false);
    /// For a multi-label model, whose low scores already turn most strangers away. What they miss is a long one, in
    /// which some label's words are bound to turn up. So the wording counts with the text's length.
    static std::optional<Typicality> of_long_texts(std::span<const HeldOut> documents, float threshold_margin);

    float fit(ScoredLabel best, const Wording& wording) const;

    /// The probability that a text with this fit has one of the model's labels, and not a neighbouring one that the
    /// model was never shown.
    float chance_of_belonging(float text_fit, Id labels) const;
};

}  // namespace pandect
