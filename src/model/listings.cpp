#include "model/listings.h"

#include <nlohmann/json.hpp>

namespace pandect {

std::string topics_json(const LabelTable& labels, std::string_view language) {
    using Json = nlohmann::ordered_json;
    const auto named = [&](Id label) { return Json{{"id", labels.id(label)}, {"name", labels.name(label, language)}}; };
    Json topics = Json::array();
    for (Id label = 0; label < labels.size(); ++label) {
        Json& topic = topics.emplace_back(named(label));
        if (!labels.has_hierarchy()) continue;
        Json& path = topic["path"] = Json::array();
        for (const Id ancestor : labels.ancestors(label)) path.push_back(named(ancestor));
    }
    return topics.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string vocabulary_lines(const Model& model) {
    TermTable terms;
    for (const FeatureBlock& block : model.vectorizer().blocks()) {
        for (Id term = 0; term < block.vocabulary.terms.size(); ++term) terms.add(block.vocabulary.terms[term]);
    }
    if (const WordReader* reader = model.neural() == nullptr ? nullptr : model.neural()->word_reader()) {
        for (Id word = 0; word < reader->words.size(); ++word) terms.add(reader->words[word]);
    }
    return terms.to_lines();
}

}  // namespace pandect
