#include "io/site_folder.h"

#include <simdjson.h>

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "base/error.h"
#include "base/strings.h"
#include "io/model_file.h"
#include "io/staged_folder.h"

namespace pandect {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::ordered_json;

/// web/app/schemes/manifest.ts reads it.
constexpr const char* manifest_file = "models.json";
constexpr const char* models_folder = "models";
constexpr const char* model_extension = ".pandect";

bool is_site(const fs::path& folder) { return fs::exists(folder / "index.html") && fs::exists(folder / manifest_file); }

/// The page comes after the files that it names, so a host that serves the folder meanwhile has them all.
std::vector<fs::path> page_files(const fs::path& page) {
    if (!is_site(page))
        throw Error(page.string() + ": the page is not here; run npm run build, or name it with --page");
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(page)) {
        const fs::path file = entry.path().lexically_relative(page);
        const bool is_left_out =
            file == manifest_file || *file.begin() == models_folder || Draft::is_leftover(*file.begin());
        if (entry.is_regular_file() && !is_left_out) files.push_back(file);
    }
    std::ranges::stable_partition(files, &fs::path::has_parent_path);
    return files;
}

fs::path place_of(const std::string& model) {
    const std::string name = fs::path(model).filename().string();
    if (!simdjson::validate_utf8(name)) throw Error(model + ": the file's name is not UTF-8; rename it");
    return fs::path(models_folder) / (name.ends_with(model_extension) ? name : name + model_extension);
}

struct ListedModel {
    Json row;
    std::string fingerprint;
    std::string fuses_with;  ///< The fingerprint of a transformer's sparse model, if it has one.
    bool is_network = false;
};

/// Opens every model, so that a damaged one is never published.
std::vector<ListedModel> list_models(const std::vector<std::string>& paths) {
    std::vector<ListedModel> listed;
    std::set<std::string> places;
    for (const std::string& path : paths) {
        const Model model = read_model(path);
        const fs::path place = place_of(path);
        // The site may be copied to a file system that ignores case.
        if (!places.insert(ascii_lower(place.string())).second) {
            throw Error(path + ": another model has the same file name; rename one");
        }
        const std::string& title = model.card().title;
        const auto* neural = model.neural();
        listed.push_back({.row = {{"file", place.generic_string()},
                                  {"title", title.empty() ? place.filename().string() : title},
                                  {"bytes", fs::file_size(path)}},
                          .fingerprint = model.fingerprint(),
                          .fuses_with = neural && neural->fusion ? neural->fusion->fingerprint : "",
                          .is_network = neural != nullptr});
        if (neural != nullptr && neural->word_reader() != nullptr) listed.back().row["reads_words"] = true;
    }
    return listed;
}

/// One row for each filing scheme. A transformer joins the row of the model that it fuses with, if that is free.
std::string manifest_of(const std::vector<std::string>& paths) {
    std::vector<ListedModel> models = list_models(paths);
    for (ListedModel& model : models) {
        if (!model.is_network) continue;
        const auto partner = std::ranges::find_if(models, [&](const ListedModel& other) {
            return other.fingerprint == model.fuses_with && !other.row.contains("companion");
        });
        if (partner == models.end()) {
            model.row["transformer"] = true;
        } else {
            partner->row["companion"] = std::exchange(model.row, nullptr);
        }
    }
    Json manifest = Json::array();
    for (const ListedModel& model : models) {
        if (!model.row.is_null()) manifest.push_back(model.row);
    }
    return manifest.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

void check_apart(const SiteRequest& request) {
    const fs::path from_page = fs::relative(fs::absolute(request.out), request.page);
    if (*from_page.begin() != "..") throw Error(request.out + ": is within the built page; choose another folder");
}

std::vector<std::string> unlisted_models(const SiteRequest& request) {
    std::set<fs::path> present;
    for (const fs::directory_entry& entry : fs::directory_iterator(fs::path(request.out) / models_folder)) {
        if (entry.path().extension() == model_extension) present.insert(entry.path());
    }
    for (const std::string& model : request.models) present.erase(request.out / place_of(model));
    return {present.begin(), present.end()};
}

}  // namespace

std::vector<std::string> write_site(const SiteRequest& request) {
    const std::vector<fs::path> files = page_files(request.page);
    check_apart(request);
    StagedFolder staged(request.out);
    const std::string manifest = manifest_of(request.models);

    for (const std::string& model : request.models) staged.copy(model, place_of(model));
    for (const fs::path& file : files) staged.copy(request.page / file, file);
    staged.write(manifest_file, bytes_of(manifest));
    if (const auto clash = staged.first_clash(); clash && !is_site(request.out)) {
        throw Error(clash->string() + ": would be replaced, and is not part of an earlier site; choose another folder");
    }
    staged.publish();
    return unlisted_models(request);
}

}  // namespace pandect
