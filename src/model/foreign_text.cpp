#include "model/foreign_text.h"

#include "base/strings.h"

namespace pandect {
namespace {

/// These make up a quarter of an English act. Another language has one or two of them by chance.
constexpr std::string_view small_english_words = "the of and to in for on by be is with that this which shall from are";
constexpr std::string_view only_english_words = "the and with that this which shall from";

/// Enough of a text to judge it by, past any cover or table of contents.
constexpr std::size_t telling_text_bytes = 20'000;

struct Acquaintance {
    double known = 0;  ///< The share of a text's words that the model has.
    double usual = 0;  ///< The share that one training document in fifty had.
};

// Being known says little: English acts quote the other languages, and so teach a model their commonest words.
Acquaintance acquaintance_with(std::string_view utf8, const Vectorizer& reader) {
    const Vocabulary& vocabulary = reader.blocks().front().vocabulary;
    const Words words = reader.split(utf8.substr(0, telling_text_bytes));
    Acquaintance counts;
    double read = 0;
    for (std::size_t word = 0; word < words.size(); ++word) {
        if (is_number(words[word])) continue;
        ++read;
        const Id term = vocabulary.terms.find(words[word]);
        if (term == no_id) continue;
        ++counts.known;
        if (vocabulary.document_counts[term] >= reader.documents() / 50) ++counts.usual;
    }
    return read == 0 ? counts : Acquaintance{counts.known / read, counts.usual / read};
}

}  // namespace

ByteView model_content(ByteView unpacked) {
    if (Lexicon::is_lexicon(unpacked))
        throw Error("this is a lexicon, not a model; give it as " + option_name("lexicon") + ", beside a model");
    return unpacked;
}

Lexicon lexicon_in(ByteView unpacked) {
    if (!Lexicon::is_lexicon(unpacked))
        throw Error("this is a model, not a lexicon; the shipped lexicon is " + std::string(shipped_lexicon_name));
    return Lexicon(unpacked);
}

std::optional<ForeignText> in_english(std::string_view utf8, const Lexicon& lexicon) {
    const std::string_view language = lexicon.language_of(utf8);
    if (language.empty() || language == "en") return std::nullopt;
    return ForeignText{std::string(language), lexicon.translate(utf8, language), lexicon.recalibration(language)};
}

std::optional<ForeignText> in_english_for(const Vectorizer& reader, std::string_view utf8, const Lexicon& lexicon) {
    constexpr double least_gain = 1.5;
    constexpr double plainly_read = 0.3;  // Of a model of keywords, which has none of the small words.
    if (reader.weighting() == Weighting::given) return std::nullopt;
    std::optional<ForeignText> foreign = in_english(utf8, lexicon);
    if (!foreign) return foreign;
    const Acquaintance before = acquaintance_with(utf8, reader);
    const Acquaintance after = acquaintance_with(foreign->english.text, reader);
    const bool gains = after.usual >= least_gain * before.usual && after.known >= before.known;
    return gains && (after.usual >= plainly_read || reads_english(reader)) ? std::move(foreign) : std::nullopt;
}

bool reads_english(const Vectorizer& reader) {
    const Vocabulary& vocabulary = reader.blocks().front().vocabulary;
    if (reader.weighting() == Weighting::given || vocabulary.terms.size() == 0) return false;
    // It has only its labels' names, and nothing but their script to go by.
    if (vocabulary.document_counts[0] == 0) return static_cast<unsigned char>(vocabulary.terms[0][0]) < 0x80;
    if (reader.split("the with that").size() == 0) return true;  // They are its stop words.
    return std::ranges::any_of(tokens_of(only_english_words), [&](std::string_view word) {
        const Id term = vocabulary.terms.find(word);
        return term != no_id && vocabulary.document_counts[term] > reader.documents() / 10;
    });
}

bool looks_foreign(std::string_view utf8) {
    constexpr std::size_t fewest_words = 4;
    constexpr std::size_t enough_bytes = 4000;
    const std::string_view opening = utf8.substr(0, enough_bytes);
    // This settles most English texts, at a small part of the cost of splitting them.
    std::size_t articles = 0;
    for (std::size_t at = 0; (at = opening.find(" the ", at)) != opening.npos; ++at) ++articles;
    if (200 * articles > opening.size()) return false;

    const Words words(opening, {});
    std::size_t read = 0;
    std::size_t small = 0;
    for (std::size_t word = 0; word < words.size(); ++word) {
        read += is_number(words[word]) ? 0 : 1;
        small += words[word].size() <= 5 && is_listed(words[word], small_english_words) ? 1 : 0;
    }
    return read >= fewest_words && 10 * small < read;
}

bool needs_lexicon(const Vectorizer& reader, std::string_view utf8) {
    return reads_english(reader) && looks_foreign(utf8) && acquaintance_with(utf8, reader).usual < 0.5;
}

Decision recalibrated(Decision decision, Recalibration recalibration) {
    // Such odds are weighed against each other, and shifting them all would give a text more than one label's worth.
    if (decision.has_odds) return decision;
    decision.slope *= recalibration.slope;
    decision.intercept = recalibration.slope * decision.intercept + recalibration.intercept;
    return decision;
}

}  // namespace pandect
