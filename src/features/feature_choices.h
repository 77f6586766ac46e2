#pragma once

#include "base/input_limits.h"
#include "base/options.h"
#include "features/vectorizer.h"

namespace pandect {

/// In the order of `Weighting`.
inline const std::vector<std::string> weighting_names{"counts", "tfidf", "sublinear", "leading"};

/// Which words a model has. Networks of words take these too.
struct VocabularyChoices : OptionSet {
    using OptionSet::OptionSet;

    std::uint32_t min_df = whole("min-df", {1}, VocabularyLimits().min_df, "A term must be in this many documents");
    std::uint32_t max_terms = whole("max-terms", {0}, 0, "Keep so many of each block's commonest terms; 0 for all");
    std::string stop_words =
        declare({"stop-words", Option::Kind::text, {}, "Skip the function words of", {}, {"english", "greek"}});

    /// Throws at an unknown language.
    FeatureOptions words(bool strip_accents = true) const;
};

struct FeatureChoices : VocabularyChoices {
    FeatureChoices(const Settings& given, Weighting usual)
        : VocabularyChoices(given, {{"weighting", weighting_names[static_cast<std::size_t>(usual)]}}) {}

    Weighting weighting = choice<Weighting>("weighting", weighting_names, "Under leading, later words count less");
    std::uint32_t ngrams = whole("ngrams", {1, limits::ngram_words}, 1, "Terms of up to this many words");
    std::uint32_t opening =
        whole("opening", {0}, FeatureOptions().opening_characters, "Characters in the opening block; 0 for none");
    float opening_weight =
        number("opening-weight", {0.01, 100}, FeatureOptions().opening_weight, "Its weight beside the whole text");
    std::optional<std::uint32_t> pieces = open_whole(
        "pieces", {0, limits::piece_letters}, "Add words' pieces of this many letters; 0 for none. auto tries 5");
    bool split_citations = flag("split-citations", false, "Have auto read a citation's numbers as separate words");
    bool keep_accents = flag("keep-accents", false, "Tell é from e");

    FeatureOptions features() const;
};

}  // namespace pandect
