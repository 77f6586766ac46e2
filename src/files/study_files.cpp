#include "files/study_files.h"

#include "base/input_limits.h"
#include "files/file_output.h"

namespace pandect {

namespace fs = std::filesystem;

bool is_study_folder(const fs::path& folder) {
    std::error_code missing;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / "work", missing)) {
        if (entry.path().extension() == ".json" && opening_of(entry.path()).starts_with(R"({"key":")")) return true;
    }
    return false;
}

bool is_written_by_study(const fs::path& path) {
    if (path.filename() == "work") return is_study_folder(path.parent_path());
    if (path.filename() == "results.json") return opening_of(path).starts_with("[\n {\n  \"method\": ");
    return path.filename() == "report.html" &&
           opening_of(path, limits::document_bytes).find(report_data_tag) != std::string::npos;
}

}  // namespace pandect
