#pragma once

#include "model/model.h"

namespace pandect {

/// The `models.json` of a site, which web/app/offline/manifest.ts reads.
class SiteManifest {
public:
    static constexpr const char* file = "models.json";
    static constexpr const char* models_folder = "models";
    static constexpr const char* model_extension = ".pandect";

    /// Returns the model's place in the site. Throws if its file's name cannot be used there.
    std::string add(const Model& model, const std::string& file_name, ByteView bytes);

    /// One row for each filing scheme. A transformer joins the row of the model that it fuses with, if that is free.
    std::string json() const;

private:
    struct Listed {
        std::string place;
        std::string title;
        std::size_t bytes;
        std::string checksum;
        std::string scheme_id;
        std::string fingerprint;
        std::string fuses_with;  ///< The fingerprint of a transformer's sparse model, if it has one.
        bool is_network;
        bool reads_words;
        bool reads_passages;
    };

    std::vector<Listed> models_;
};

}  // namespace pandect
