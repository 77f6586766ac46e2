#include "api/native/network_numbers.h"

#include "base/error.h"
#include "base/json.h"
#include "base/strings.h"

namespace pandect::api {
namespace {

WordPieceRules rules_in(const Json& json) {
    WordPieceRules rules{.pieces = json.at("pieces"),
                         .literals = json.at("literals"),
                         .continuation = json.at("continuation"),
                         .longest_word = json.at("longest_word"),
                         .unknown = json.at("unknown"),
                         .opening = json.at("opening"),
                         .closing = json.at("closing")};
    for (const Json& rule : json.at("characters")) {
        rules.characters.push_back({rule.at(0).get<Id>(), rule.at(1).get<Id>(), rule.at(2)});
    }
    return rules;
}

std::string documents_json(const LabelledTexts& corpus, const LabelTable& labels, const NeuralPart& network) {
    const IdLists numbers = labels.number(corpus.labels);
    const std::vector<bool> minor = find_minor_rows(corpus);
    std::string list;
    for (std::size_t row = 0; row < corpus.texts.size(); ++row) {
        Windows windows = network.read(corpus.texts[row]);
        if (windows.pieces.empty()) continue;
        if (network.word_reader() != nullptr) {
            for (Ids& words : windows.pieces) std::erase(words, WordReader::padding);
        }
        const Json document{{"windows", windows.pieces},
                            {"labels", Ids(numbers[row].begin(), numbers[row].end())},
                            {"importance", minor[row] ? minor_importance : 1}};
        list += (list.empty() ? "\n" : ",\n") + document.dump();
    }
    return "[" + list + "]";
}

}  // namespace

WordPieces parse_tokenizer(std::string_view json) {
    try {
        return WordPieces(rules_in(Json::parse(json)));
    } catch (const Json::exception&) {
        throw Error("this is not a tokenizer as fine-tuning records it");
    }
}

std::vector<std::int64_t> match_vector_keys(std::string_view keys, const WordReader& reader) {
    std::vector<std::int64_t> rows(reader.size(), -1);
    // Such files list commoner keys first.
    visit_lines(keys, [&](const Line& line) {
        const Id word = reader.number_of_key(line.text);
        if (word != no_id && rows[word] < 0) rows[word] = static_cast<std::int64_t>(line.number) - 1;
        return true;
    });
    return rows;
}

std::string tokenised_json(const LabelledTexts& training, const LabelledTexts& dev, const LabelTable& labels,
                           const NeuralPart& network, const WordExtras& extras) {
    Json table = Json::array();
    for (Id label = 0; label < labels.size(); ++label) {
        const Windows name = network.read(labels.name(label));
        table.push_back({{"name", name.pieces.empty() ? Ids() : name.pieces[0]},
                         {"documents", labels.document_count(label)},
                         {"ancestors", labels.ancestors(label)}});
    }
    Json words;
    if (const WordReader* reader = network.word_reader()) {
        words = {{"count", reader->size()},
                 {"single_label", choose_task(labels.number(training.labels), labels).first == Task::single_label},
                 {"vector_rows", extras.vector_rows},
                 {"parents", extras.parents}};
    }
    return R"({"labels":)" + table.dump() + R"(,"words":)" + words.dump() + R"(,"training":)" +
           documents_json(training, labels, network) + R"(,"dev":)" + documents_json(dev, labels, network) + "}\n";
}

}  // namespace pandect::api
