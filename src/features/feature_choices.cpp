#include "features/feature_choices.h"

#include "base/strings.h"
#include "text/stop_words.h"

namespace pandect {

FeatureOptions VocabularyChoices::words(bool strip_accents) const {
    return {.text = {{strip_accents}, pandect::stop_words(split_trimmed(ascii_lower(stop_words), ","), strip_accents)},
            .vocabulary = {min_df, max_terms}};
}

FeatureOptions FeatureChoices::features() const {
    FeatureOptions options = words(!keep_accents);
    options.weighting = weighting;
    options.ngrams = ngrams;
    options.opening_characters = opening;
    options.opening_weight = opening_weight;
    options.piece_letters = pieces;
    options.text.joins_citations = !split_citations;
    return options;
}

}  // namespace pandect
