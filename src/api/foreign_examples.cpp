#include "api/foreign_examples.h"

#include <map>

#include "model/foreign_pile.h"

namespace pandect::api {

void translate_examples(Examples& examples, const Caller& caller) {
    if (!examples.training.passages.empty())
        throw Misuse("marked passages are learned as they are written, so leave out " + option_name("lexicon"));
    std::vector<std::string*> texts;
    std::vector<Input> inputs;
    for (std::vector<std::string>* part :
         {&examples.training.texts, &examples.dev.texts, &examples.unfitting, &examples.unlabelled}) {
        for (std::string& text : *part) inputs.emplace_back(*texts.emplace_back(&text));
    }
    const Vectorizer* earlier = examples.parent ? &examples.parent->model.vectorizer() : nullptr;
    ForeignPile pile = pile_in_english(inputs, *examples.lexicon, earlier,
                                       names_text(examples.scheme, examples.training.labels), caller.workers);

    std::map<std::string, std::size_t> counts;
    for (std::size_t row = 0; row < pile.size(); ++row) {
        if (!pile[row]) continue;
        *texts[row] = std::move(pile[row]->english.text);
        ++counts[pile[row]->language];
    }
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [language, count] : counts) parts.push_back(counted(count, "document") + " in " + language);
    if (parts.empty()) return caller.note("no document needed the lexicon");
    caller.note("the lexicon put " + join(parts, ", ") + " into English; give the same " + option_name("lexicon") +
                " when you classify");
}

void suggest_lexicon(const Examples& examples, const WordVectors& vectors, const Caller& caller) {
    if (examples.lexicon || examples.parent || examples.unlabelled.empty()) return;
    if (!are_names_english(names_text(examples.scheme, examples.training.labels), vectors)) return;
    const auto foreign = static_cast<std::size_t>(std::ranges::count_if(examples.unlabelled, looks_foreign));
    if (10 * foreign < examples.unlabelled.size()) return;
    caller.note("the labels' names are English, and " + counted(foreign, "unlabelled document") +
                " may not be; to read the EU's languages, give " + option_name("lexicon") + " " +
                std::string(shipped_lexicon_name));
}

}  // namespace pandect::api
