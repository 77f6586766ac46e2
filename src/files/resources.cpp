#include "files/resources.h"

#include <dlfcn.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.h"
#include "base/strings.h"
#include "formats/site_manifest.h"
#include "model/foreign_text.h"

namespace pandect {
namespace {

namespace fs = std::filesystem;

/// The program, or the Python extension, that holds this code.
fs::path own_binary() {
    Dl_info holder{};
    dladdr(reinterpret_cast<const void*>(&own_binary), &holder);
    // For a program, this is only the name that it was started by.
    const fs::path name = holder.dli_fname;
    return fs::canonical(name.extension() == ".so" ? name : "/proc/self/exe");
}

/// A shipped file of either kind, so that the wrong kind is refused as such. `offer` says what there is instead.
std::string find_shipped(const std::string& name, const std::string& offer) {
    std::error_code unusable;
    const bool is_bare = !name.empty() && name != "-" && name.find_first_of("./") == name.npos;
    if (!is_bare || fs::is_regular_file(name, unusable)) return name;
    const fs::path file = resource("models") / (name + SiteManifest::model_extension);
    if (fs::is_regular_file(file, unusable)) return file;
    if (!offer.empty() && !fs::exists(name, unusable)) throw Error("there is no such file, and " + offer);
    return name;
}

}  // namespace

fs::path resource(const fs::path& name) {
    static const fs::path folder = [] {
        const fs::path own = own_binary().parent_path();
        return (fs::is_directory(own / "share/pandect") ? own : own.parent_path()) / "share/pandect";
    }();
    return folder / name;
}

fs::path optional_part(const char* variable, const fs::path& name) {
    const char* named = std::getenv(variable);
    return named != nullptr && *named != 0 ? named : resource(name);
}

std::vector<std::string> shipped_models() {
    std::vector<std::string> files;
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(resource("models"), missing)) {
        const fs::path& file = entry.path();
        if (file.extension() == SiteManifest::model_extension && file.stem() != shipped_lexicon_name)
            files.push_back(file);
    }
    std::ranges::sort(files);
    std::ranges::stable_partition(files, [](const fs::path& file) { return file.stem() == "eurovoc"; });
    return files;
}

std::string find_model(const std::string& name) {
    std::vector<std::string> shipped;
    for (const fs::path file : shipped_models()) shipped.push_back(file.stem());
    return find_shipped(name, shipped.empty() ? "" : "the shipped models are " + join(shipped, ", "));
}

std::string find_lexicon(const std::string& name) {
    const bool is_its_name = name == shipped_lexicon_name;
    return find_shipped(name, is_its_name ? "the shipped lexicon is not installed"
                                          : "the shipped lexicon is " + std::string(shipped_lexicon_name));
}

}  // namespace pandect
