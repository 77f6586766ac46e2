#include "model/exclusion.h"

#include "base/error.h"
#include "base/strings.h"
#include "features/vocabulary.h"

namespace pandect {

void check_labels(const LabelTable& labels, const ExcludedWords& excluded) {
    if (excluded.empty()) return;
    for (Id label = 0; label < labels.size(); ++label) {
        std::vector<std::string_view> spellings = labels.spellings(label);
        spellings.push_back(labels.uri(label));
        for (const std::string_view spelling : spellings) {
            const std::string_view name = excluded.name_in(spelling);
            if (name.empty()) continue;
            if (spelling != labels.id(label) && spelling != labels.name(label)) {
                throw Error("the label " + in_quotes(labels.name(label)) + " has the other name " +
                            in_quotes(spelling) + ", which would give away the excluded name " + in_quotes(name) +
                            "; remove that other name, or take the word off the list");
            }
            throw Error("the label " + in_quotes(spelling) + " would give away the excluded name " + in_quotes(name) +
                        "; rename that label or folder, or take the word off the list");
        }
    }
}

std::vector<std::string> exclude_from_card(Card& card, const ExcludedWords& excluded, Inputs texts,
                                           const Workers& workers) {
    if (excluded.empty()) return {};
    card.excluded.add(excluded.words());
    std::vector<bool> found(excluded.names().size());
    std::vector<std::string> warnings;
    const auto redact = [&](std::string& text, const std::string& part) {
        if (excluded.name_in(text).empty()) return;
        excluded.mark_names(text, found);
        text = excluded.redacted(text);
        if (!part.empty()) warnings.push_back("an excluded name was taken out of the " + part + ": " + in_quotes(text));
    };
    redact(card.title, "title");
    redact(card.notes, "notes");
    redact(card.credit, "credit");
    redact(card.command, "");
    for (DataSource& source : card.data) redact(source.name, "");

    const Window whole;
    const TermTable words = fit_vocabularies(texts, {}, {&whole, 1}, {.min_df = 1}, workers)[0].terms;
    for (Id word = 0; word < words.size(); ++word) excluded.mark_names(words[word], found);
    std::vector<std::string> unmatched;
    for (std::size_t name = 0; name < found.size(); ++name) {
        if (!found[name]) unmatched.push_back(in_quotes(excluded.names()[name]));
    }
    if (!unmatched.empty()) {
        warnings.push_back(counted(unmatched.size(), "excluded name") +
                           " matched nothing, so check the spelling: " + join(unmatched, ", "));
    }
    return warnings;
}

}  // namespace pandect
