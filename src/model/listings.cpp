#include "model/listings.h"

#include <set>

#include "base/json.h"

namespace pandect {
namespace {

TermTable terms_of(const Model& model) {
    TermTable terms;
    for (const FeatureBlock& block : model.vectorizer().blocks()) {
        for (Id term = 0; term < block.vocabulary.terms.size(); ++term) {
            if (!is_blanked(block.vocabulary.terms[term])) terms.add(block.vocabulary.terms[term]);
        }
    }
    const TermTable& of_starts = model.vectorizer().text().start.words;
    for (Id word = 0; word < of_starts.size(); ++word) {
        if (!is_blanked(of_starts[word])) terms.add(of_starts[word]);
    }
    if (const WordReader* reader = model.neural() == nullptr ? nullptr : model.neural()->word_reader()) {
        for (Id word = 0; word < reader->words.size(); ++word) terms.add(reader->words[word]);
    }
    return terms;
}

/// What the file holds as people wrote it.
std::vector<Disclosure> phrases_of(const Model& model) {
    std::vector<Disclosure> phrases;
    std::set<std::pair<std::string_view, std::string_view>> seen;
    const auto add = [&](std::string_view place, std::string_view text) {
        if (!text.empty() && seen.emplace(place, text).second) phrases.push_back({place, std::string(text)});
    };
    const Card& card = model.card();
    for (const std::string* text : {&card.title, &card.notes, &card.credit, &card.command}) add("card", *text);
    for (const DataSource& source : card.data) add("card", source.name);
    if (const NeuralPart* network = model.neural()) {
        add("card", network->checkpoint);
        if (network->fusion) add("card", network->fusion->title);
    }
    for (Id label = 0; label < model.labels().size(); ++label) {
        for (const std::string_view spelling : model.labels().spellings(label)) add("label", spelling);
        add("label", model.labels().uri(label));
    }
    return phrases;
}

}  // namespace

std::string topics_json(const LabelTable& labels, std::string_view language, const Lexicon* lexicon) {
    check_name_language(language, labels, lexicon);
    const auto named = [&](Id label) {
        Json topic{{"id", labels.id(label)}, {"name", name_in(language, labels, label, lexicon)}};
        if (const std::string_view uri = labels.uri(label); !uri.empty()) topic["uri"] = uri;
        return topic;
    };
    Json topics = Json::array();
    for (Id label = 0; label < labels.size(); ++label) {
        Json& topic = topics.emplace_back(named(label));
        if (!labels.has_hierarchy()) continue;
        Json& path = topic["path"] = Json::array();
        for (const Id ancestor : labels.ancestors(label)) path.push_back(named(ancestor));
    }
    return dump(topics);
}

std::string vocabulary_lines(const Model& model) {
    TermTable terms = terms_of(model);
    for (const Disclosure& phrase : phrases_of(model)) {
        const Words words(phrase.text, {});
        for (std::size_t word = 0; word < words.size(); ++word) terms.add(words[word]);
    }
    return terms.to_lines();
}

std::vector<Disclosure> search_model(const Model& model, std::string_view query) {
    const TermTable wanted = distinct_words(query, true);
    const auto holds_wanted = [&](std::string_view folded) {
        for (Id word = 0; word < wanted.size(); ++word) {
            if (folded.find(wanted[word]) != folded.npos) return true;
        }
        return false;
    };
    const auto matches = [&](std::string_view text, bool is_folded) {
        if (wanted.size() == 0) return true;
        if (is_folded) return holds_wanted(text);
        const Words words(text, {});
        return words.size() > 0 && holds_wanted(words.phrase(0, words.size()));
    };
    std::vector<Disclosure> found = phrases_of(model);
    std::erase_if(found, [&](const Disclosure& phrase) { return !matches(phrase.text, false); });
    const TermTable terms = terms_of(model);
    for (Id term = 0; term < terms.size(); ++term) {
        if (matches(terms[term], model.vectorizer().text().folding.strips_accents))
            found.push_back({"word", std::string(terms[term])});
    }
    return found;
}

}  // namespace pandect
