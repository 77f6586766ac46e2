#include "formats/site_manifest.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/json.h"
#include "base/strings.h"
#include "formats/blocks.h"
#include "model/scheme_id.h"

namespace pandect {

std::string SiteManifest::add(const Model& model, const std::string& file_name, ByteView bytes) {
    if (!is_utf8(file_name)) throw Error("the file's name is not UTF-8; rename it");
    const std::string name = file_name.ends_with(model_extension) ? file_name : file_name + model_extension;
    std::string place = std::string(models_folder) + "/" + name;
    // The site may be copied to a file system that ignores case.
    if (std::ranges::any_of(models_, [&](const Listed& other) { return same_field(other.place, place); })) {
        throw Error("another model has the same file name; rename one");
    }
    const NeuralPart* network = model.neural();
    models_.push_back({.place = place,
                       .title = model.card().title.empty() ? name : model.card().title,
                       .bytes = bytes.size(),
                       .checksum = hex_of(hash_of(bytes)),
                       .scheme_id = scheme_id_of(model),
                       .fingerprint = model.fingerprint(),
                       .fuses_with = network != nullptr && network->fusion ? network->fusion->fingerprint : "",
                       .is_network = network != nullptr,
                       .reads_words = network != nullptr && network->word_reader() != nullptr,
                       .reads_passages = model.reads_passages()});
    return place;
}

std::string SiteManifest::json() const {
    Json rows = Json::array();
    for (const Listed& model : models_) {
        rows.push_back(
            {{"file", model.place}, {"title", model.title}, {"bytes", model.bytes}, {"checksum", model.checksum}});
        if (model.reads_words) rows.back()["reads_words"] = true;
        if (model.reads_passages) rows.back()["reads_passages"] = true;
    }
    for (std::size_t at = 0; at < models_.size(); ++at) {
        if (!models_[at].is_network) continue;
        std::size_t partner = 0;
        while (partner < models_.size() &&
               (models_[partner].fingerprint != models_[at].fuses_with || rows[partner].contains("companion"))) {
            ++partner;
        }
        if (partner == models_.size()) {
            rows[at]["transformer"] = true;
        } else {
            rows[partner]["companion"] = std::move(rows[at]);
        }
    }
    Json schemes = Json::array();
    for (std::size_t at = 0; at < models_.size(); ++at) {
        if (rows[at].is_null()) continue;
        const Listed& model = models_[at];
        bool is_shared = false;
        for (std::size_t other = 0; other < models_.size(); ++other) {
            is_shared |= other != at && !rows[other].is_null() && models_[other].scheme_id == model.scheme_id;
        }
        // Models that are offered side by side are different schemes, however alike their titles and labels.
        schemes.emplace_back(rows[at])["scheme_id"] = is_shared ? model.scheme_id + " " + model.place : model.scheme_id;
    }
    return dump(schemes, 2) + '\n';
}

}  // namespace pandect
