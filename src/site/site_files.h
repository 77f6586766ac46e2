#pragma once

#include <filesystem>

#include "api/native/site.h"

namespace pandect::site {

struct SiteFile {
    std::filesystem::path source;
    std::filesystem::path place;
};

/// What a site holds. It opens every model, so that a damaged one is never offered.
struct SiteFiles {
    explicit SiteFiles(const api::SiteRequest& request);

    std::filesystem::path page;
    /// The page comes after the files that it names, so a host that serves a folder as it is written has them all.
    std::vector<SiteFile> files;
    std::string manifest;
    std::size_t models = 0;
    std::vector<std::string> revealing;  ///< The models that hold the word counts of single documents.
};

}  // namespace pandect::site
