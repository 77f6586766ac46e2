#include "model/json_output.h"

#include "model/figures_json.h"
#include "model/listings.h"
#include "model/scheme_id.h"

namespace pandect {
namespace {

class JsonWriter final : public ValueWriter {
public:
    Json whole;

    void open_object(Key key) override { open_.push_back(&(place(key) = Json::object())); }
    void open_list(Key key) override { open_.push_back(&(place(key) = Json::array())); }
    void close() override { open_.pop_back(); }
    void text(Key key, std::string_view value) override { place(key) = value; }
    void number(Key key, double value) override { place(key) = value; }
    void count(Key key, std::size_t value) override { place(key) = value; }
    void flag(Key key, bool value) override { place(key) = value; }

private:
    Json& place(Key key) {
        if (open_.empty()) return whole;
        return key == nullptr ? open_.back()->emplace_back() : (*open_.back())[key];
    }

    std::vector<Json*> open_;
};

Json with_provenance(Json row, const Provenance& provenance) {
    if (!provenance.parent.empty()) row["parent"] = provenance.parent;
    for (const std::string& warning : provenance.warnings) row["warnings"].push_back(warning);
    return row;
}

Json by_label_json(const Model& model) {
    Json rows = Json::array();
    for (Id label = 0; const auto [documents, recall, precision] : model.card().by_label) {
        rows.push_back({{"id", model.labels().id(label)},
                        {"name", model.labels().name(label)},
                        {"documents", documents},
                        {"recall", rounded(recall, 2)},
                        {"precision", rounded(precision, 2)}});
        if (const std::string_view uri = model.labels().uri(label); !uri.empty()) rows.back()["uri"] = uri;
        ++label;
    }
    return rows;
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

std::string prediction_json(const LabelTable& labels, const Classified& prediction, Input document,
                            std::optional<std::string_view> id, const RowStyle& style, const Provenance& provenance) {
    JsonWriter writer;
    write_prediction(writer, labels, prediction, document, id, style, provenance.page_starts);
    return dump(with_provenance(std::move(writer.whole), provenance));
}

std::string failure_json(std::string_view id, std::string_view error, const Provenance& provenance) {
    return dump(with_provenance({{"id", id}, {"labels", Json::array()}, {"error", error}}, provenance));
}

std::string search_json(const Model& model, std::string_view query) {
    Json found = Json::array();
    for (const auto& [place, text] : search_model(model, query)) found.push_back({{"place", place}, {"text", text}});
    return dump(found);
}

std::string windows_json(const std::vector<Ids>& windows) { return dump(windows); }

std::string model_json(const Model& model) {
    const Card& card = model.card();
    Json data = Json::array();
    for (const DataSource& source : card.data) data.push_back({{"name", source.name}, {"documents", source.documents}});
    const auto languages = model.labels().languages();

    Json json{
        {"title", card.title},
        {"method", model.method()},
        {"task", task_name(model.decision().task)},
        {"documents", model.documents()},
        {"copies", card.copies},
        {"features", model.vectorizer().feature_count()},
        {"labels", model.labels().size()},
        {"trained_labels", model.labels().trained_count()},
        {"languages", std::vector(languages.begin(), languages.end())},
        {"threshold", model.decision().task == Task::multi_label
                          ? Json(rounded(model.decision().least_assigned_score(), 6))
                          : Json()},
        {"data", data},
        {"command", card.command},
        {"measured_on", card.measured_on},
        {"notes", card.notes},
        {"credit", card.credit},
        {"fingerprint", model.fingerprint()},
        {"scheme_id", scheme_id_of(model)},
    };
    json.update(figures_json(card.figures));
    if (card.unlabelled > 0) json["unlabelled"] = card.unlabelled;
    if (model.reads_passages()) json["by_label"] = by_label_json(model);
    if (model.keeps_documents()) json["keeps_documents"] = true;
    if (model.neural() != nullptr) json["neural"] = neural_json(*model.neural());
    return dump(json);
}

}  // namespace pandect
