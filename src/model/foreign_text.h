#pragma once

#include <optional>

#include "lexicon/lexicon.h"
#include "model/decision.h"

/// Which texts a model should read through the lexicon.
namespace pandect {

/// The shipped lexicon's name.
inline constexpr std::string_view shipped_lexicon_name = "eu-languages";

/// These two take a file's unpacked content, and throw if it is of the other kind.
ByteView model_content(ByteView unpacked);
Lexicon lexicon_in(ByteView unpacked);

/// A text that is read in English, though it is written in another language.
struct ForeignText {
    std::string language;
    Translation english;
    Recalibration recalibration;
};

/// Nothing if the text is in English, or in a language that the lexicon lacks.
std::optional<ForeignText> in_english(std::string_view utf8, const Lexicon& lexicon);

/// The same, but also nothing unless a model with these words reads English, and knows the English far better.
std::optional<ForeignText> in_english_for(const Vectorizer& reader, std::string_view utf8, const Lexicon& lexicon);

/// Whether many of its training documents were in English. It needs no lexicon.
bool reads_english(const Vectorizer& reader);

/// Whether a text lacks the small words that English cannot do without. It needs no lexicon.
bool looks_foreign(std::string_view utf8);

/// Whether a model that reads English would be likely to gain from a lexicon, for this text.
bool needs_lexicon(const Vectorizer& reader, std::string_view utf8);

Decision recalibrated(Decision decision, Recalibration recalibration);

}  // namespace pandect
