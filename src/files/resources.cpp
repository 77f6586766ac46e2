#include "files/resources.h"

#include <dlfcn.h>

#include <algorithm>
#include <cstdlib>

#include "base/error.h"
#include "base/strings.h"
#include "formats/site_manifest.h"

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
        if (entry.path().extension() == SiteManifest::model_extension) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    std::ranges::stable_partition(files, [](const fs::path& file) { return file.stem() == "eurovoc"; });
    return files;
}

std::string find_model(const std::string& name) {
    if (std::error_code unusable; fs::is_regular_file(name, unusable)) return name;
    std::vector<std::string> shipped;
    for (const fs::path file : shipped_models()) {
        if (file.stem() == name) return file;
        shipped.push_back(file.stem());
    }
    const bool is_bare = !name.empty() && name != "-" && name.find_first_of("./") == name.npos;
    if (std::error_code unusable; is_bare && !shipped.empty() && !fs::exists(name, unusable)) {
        throw Error("there is no such file, and the shipped models are " + join(shipped, ", "));
    }
    return name;
}

}  // namespace pandect
