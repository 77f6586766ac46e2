#include "model/json_output.h"

#include <cmath>

#include "model/figures_json.h"
#include "model/listings.h"

namespace pandect {
namespace {

using Json = nlohmann::ordered_json;

/// A file name need not be UTF-8, and must not cost the user a result.
std::string to_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

double rounded(double value) { return std::round(value * 1e6) / 1e6; }

Json named(const LabelTable& labels, Id label, std::string_view language) {
    return {{"id", labels.id(label)}, {"name", labels.name(label, language)}};
}

Json evidence_json(std::span<const Evidence> words, const OffsetMap& offsets) {
    Json list = Json::array();
    for (const Evidence& word : words) {
        Json repeats = Json::array();
        for (const ByteRange place : std::span(word.places).subspan(1)) {
            repeats.push_back(Json::array({offsets(place.begin), offsets(place.end)}));
        }
        list.push_back({{"text", word.text},
                        {"weight", rounded(word.weight)},
                        {"start", offsets(word.places[0].begin)},
                        {"end", offsets(word.places[0].end)},
                        {"repeats", std::move(repeats)}});
        if (word.is_attention) list.back()["kind"] = "attention";
    }
    return list;
}

Json neural_json(const NeuralPart& network) {
    Json json{{"checkpoint", network.checkpoint},
              {"head", network.head},
              {"window_pieces", network.windows.pieces},
              {"most_windows", network.windows.most},
              {"fusion", nullptr}};
    if (const WordReader* reader = network.word_reader()) {
        json.update({{"reads", reader->by_sentence ? "sentences" : "words"}, {"attention", network.kind->attends}});
    }
    if (const auto& fusion = network.fusion) {
        json["fusion"] = {
            {"fingerprint", fusion->fingerprint}, {"title", fusion->title}, {"recommended", fusion->recommended}};
    }
    return json;
}

}  // namespace

std::string prediction_json(const Model& model, const Prediction& prediction, std::optional<std::string_view> id,
                            std::string_view language, const OffsetMap& offsets) {
    const LabelTable& table = model.labels();
    Json row = Json::object();
    if (id) row["id"] = *id;
    Json& labels = row["labels"] = Json::array();
    for (const RankedLabel& ranked : prediction.labels) {
        Json& label = labels.emplace_back(named(table, ranked.label, language));
        label["score"] = rounded(ranked.score);
        label["assigned"] = ranked.assigned;
        if (!prediction.evidence.empty())
            label["evidence"] = evidence_json(prediction.evidence[labels.size() - 1], offsets);
        if (!table.has_hierarchy()) continue;
        Json& path = label["path"] = Json::array();
        for (const Id ancestor : table.ancestors(ranked.label)) path.push_back(named(table, ancestor, language));
    }
    if (!prediction.reason.empty()) row["reason"] = prediction.reason;
    row["words"] = {{"read", prediction.recognition.words}, {"known", prediction.recognition.known}};
    if (const auto& read = prediction.coverage) {
        row["neural"] = {{"windows", read->windows}, {"words_read", read->words_read}, {"words", read->words}};
    }
    return to_line(row);
}

std::string failure_json(std::string_view id, std::string_view error) {
    return to_line({{"id", id}, {"labels", Json::array()}, {"error", error}});
}

std::string search_json(const Model& model, std::string_view query) {
    Json found = Json::array();
    for (const auto& [place, text] : search_model(model, query)) found.push_back({{"place", place}, {"text", text}});
    return to_line(found);
}

std::string windows_json(const std::vector<Ids>& windows) { return to_line(windows); }

std::string model_json(const Model& model) {
    const Card& card = model.card();
    Json data = Json::array();
    for (const DataSource& source : card.data) data.push_back({{"name", source.name}, {"documents", source.documents}});
    const auto languages = model.labels().languages();

    Json json{
        {"title", card.title},
        {"method", model.method()},
        {"task", task_name(model.decision().task)},
        {"documents", std::uint64_t{model.vectorizer().documents()} + card.copies},
        {"copies", card.copies},
        {"features", model.vectorizer().feature_count()},
        {"labels", model.labels().size()},
        {"trained_labels", model.labels().trained_count()},
        {"languages", std::vector(languages.begin(), languages.end())},
        {"threshold",
         model.decision().task == Task::multi_label ? Json(rounded(model.decision().least_assigned_score())) : Json()},
        {"data", data},
        {"command", card.command},
        {"measured_on", card.measured_on},
        {"notes", card.notes},
        {"credit", card.credit},
        {"fingerprint", model.fingerprint()},
    };
    json.update(figures_json(card.figures));
    if (model.keeps_documents()) json["keeps_documents"] = true;
    if (model.neural() != nullptr) json["neural"] = neural_json(*model.neural());
    return to_line(json);
}

}  // namespace pandect
