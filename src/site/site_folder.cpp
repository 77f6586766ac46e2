#include <set>

#include "files/staged_folder.h"
#include "formats/site_manifest.h"
#include "site/site_files.h"

namespace pandect::api {
namespace {

namespace fs = std::filesystem;

bool is_site(const fs::path& folder) {
    return fs::exists(folder / "index.html") && fs::exists(folder / SiteManifest::file);
}

std::set<fs::path> unlisted_models(const site::SiteFiles& content, const fs::path& out) {
    std::set<fs::path> present;
    for (const fs::directory_entry& entry : fs::directory_iterator(out / SiteManifest::models_folder)) {
        if (entry.path().extension() == SiteManifest::model_extension) present.insert(entry.path());
    }
    for (const site::SiteFile& file : content.files) present.erase(out / file.place);
    return present;
}

}  // namespace

void write_site(const SiteRequest& request, const std::string& out, const Caller& caller) {
    if (out.empty()) throw Misuse(option_name("out") + " needs a folder's name");
    const site::SiteFiles content(request);
    if (*fs::relative(fs::absolute(out), content.page).begin() != "..") {
        throw Error(out + ": is within the built page; choose another folder");
    }
    StagedFolder staged(out);
    for (const auto& [source, place] : content.files) staged.copy(source, place);
    staged.write(SiteManifest::file, bytes_of(content.manifest));
    if (const auto clash = staged.first_clash(); clash && !is_site(out)) {
        throw Error(clash->string() + ": would be replaced, and is not part of an earlier site; choose another folder");
    }
    staged.publish();

    caller.note("wrote " + out + ", with " + counted(content.models, "model") + "; any static host serves it");
    for (const fs::path& model : unlisted_models(content, out)) {
        caller.warn(model.string() +
                    ": the page no longer offers this model, but visitors can download it until you delete it");
    }
    for (const std::string& model : content.revealing) caller.warn_about(model)(std::string(kept_documents_warning));
}

}  // namespace pandect::api
