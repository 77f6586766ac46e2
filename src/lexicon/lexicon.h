#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/bytes.h"
#include "text/term_table.h"

namespace pandect {

/// A text with its words put into English, for a model to read. It is not fit for people.
struct Translation {
    /// Words of the original, and the English that stands for them. That may be nothing.
    struct Replacement {
        ByteRange original;
        ByteRange english;
    };

    std::string text;
    std::vector<Replacement> replacements;  ///< In order. What lies between them is the same in both texts.

    /// Where a range of `text` stands in the original. A part of a replacement stands for all that was replaced.
    ByteRange source(ByteRange in_text) const;
};

/// For a text read in another language, a label's log-odds become `slope` × log-odds + `intercept`.
struct Recalibration {
    float slope = 1;
    float intercept = 0;
};

/// Lets a model that learned from English read other languages: see docs/languages.md. Threads may share one.
class Lexicon {
public:
    /// Of a lexicon file's unpacked content, which need not outlive it. Throws if that is damaged.
    explicit Lexicon(ByteView content);

    /// Whether unpacked content claims to be a lexicon. Its first eight bytes are enough.
    static bool is_lexicon(ByteView content);

    /// Codes such as "fr", in alphabetical order. "en" is among them.
    std::span<const std::string> languages() const;

    /// One of `languages`, or empty if the text is in none of them or is too short to tell.
    std::string_view language_of(std::string_view utf8) const;

    /// Figures, punctuation and unknown words stay. So does the whole text, in English or an unknown language.
    Translation translate(std::string_view utf8, std::string_view language) const;

    Recalibration recalibration(std::string_view language) const;

    /// What the thesaurus calls, in that language, the label with this English name. Empty if it does not say.
    std::string_view name(std::string_view english_name, std::string_view language) const;

private:
    struct Tables;
    std::shared_ptr<const Tables> tables_;
};

}  // namespace pandect
