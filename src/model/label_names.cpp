#include "model/label_names.h"

#include "base/strings.h"
#include "model/foreign_text.h"

namespace pandect {
namespace {

/// A firm's "Tax" and "Lease" are in the thesaurus too, but a scheme must not be shown half translated.
bool are_of_thesaurus(const LabelTable& labels, const Lexicon& lexicon) {
    constexpr Id enough_labels = 50;
    const Id tried = std::min(labels.size(), enough_labels);
    Id named = 0;
    for (Id label = 0; label < tried; ++label) {
        const auto names_it = [&](const std::string& code) { return !lexicon.name(labels.name(label), code).empty(); };
        named += std::ranges::any_of(lexicon.languages(), names_it) ? 1 : 0;
    }
    return 5 * named >= 4 * tried;
}

bool has_own_names(const LabelTable& labels, std::string_view language) {
    return language.empty() || std::ranges::count(labels.languages(), language) > 0;
}

}  // namespace

std::string_view name_in(std::string_view language, const LabelTable& labels, Id label, const Lexicon* lexicon) {
    if (lexicon == nullptr || has_own_names(labels, language)) return labels.name(label, language);
    const std::string_view translated = lexicon->name(labels.name(label), language);
    return translated.empty() ? labels.name(label) : translated;
}

std::vector<std::string> name_languages(const LabelTable& labels, const Lexicon* lexicon) {
    std::vector<std::string> codes(labels.languages().begin(), labels.languages().end());
    if (lexicon == nullptr || !are_of_thesaurus(labels, *lexicon)) return codes;
    for (const std::string& code : lexicon->languages()) {
        if (!has_own_names(labels, code)) codes.push_back(code);
    }
    return codes;
}

void check_name_language(std::string_view language, const LabelTable& labels, const Lexicon* lexicon) {
    if (has_own_names(labels, language)) return;
    const std::vector<std::string> codes = name_languages(labels, lexicon);
    if (std::ranges::count(codes, language) > 0) return;
    std::string message = "the model has no names in the language " + in_quotes(language);
    if (!codes.empty()) message += "; beside its own it has " + join(codes, ", ");
    if (lexicon == nullptr)
        message.append("; for EuroVoc's names, give " + option_name("lexicon") + " ").append(shipped_lexicon_name);
    throw Error(message);
}

}  // namespace pandect
