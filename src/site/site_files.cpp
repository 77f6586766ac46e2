#include "site/site_files.h"

#include "api/native/model_files.h"
#include "files/file_output.h"
#include "formats/site_manifest.h"

namespace pandect::site {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> page_files(const fs::path& page) {
    if (!fs::exists(page / "index.html") || !fs::is_directory(page / "assets")) {
        throw Error(page.string() + ": the page is not here; run npm run build, or name it with " +
                    option_name("page"));
    }
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(page)) {
        const fs::path file = entry.path().lexically_relative(page);
        const bool is_left_out = file == SiteManifest::file || *file.begin() == SiteManifest::models_folder ||
                                 Draft::is_leftover(*file.begin());
        if (entry.is_regular_file() && !is_left_out) files.push_back(file);
    }
    std::ranges::stable_partition(files, &fs::path::has_parent_path);
    return files;
}

}  // namespace

SiteFiles::SiteFiles(const api::SiteRequest& request)
    : page(request.page.empty() ? resource("page") : fs::path(request.page)) {
    const std::vector<fs::path> of_page = page_files(page);
    SiteManifest listing;
    for (const std::string& name : request.models.empty() ? shipped_models() : request.models) {
        const auto file = api::ModelFile::read(name);
        const Model model = file.open();
        const fs::path source = find_model(name);
        files.push_back({source, at_place(name, [&] { return listing.add(model, source.filename(), file.bytes); })});
        if (model.keeps_documents()) revealing.push_back(name);
    }
    models = files.size();
    if (models == 0) throw Error("no model is installed; name one with " + option_name("model"));
    for (const fs::path& file : of_page) files.push_back({page / file, file});
    manifest = listing.json();
}

}  // namespace pandect::site
