#include <string>

#include "api/formats.h"
#include "wasm/buffer.h"

namespace {

using namespace pandect;
using emscripten::val;

val subjects(const std::string& text) { return val::array(parse_subjects(text)); }

val subject_files(const val& paths) {
    val pairs = val::array();
    for (const auto& [subjects_path, document] : pair_subject_files(emscripten::vecFromJSArray<std::string>(paths))) {
        pairs.call<void>("push", val::array(std::vector{document, subjects_path}));
    }
    return pairs;
}

val labels_of_path(const std::string& path, bool subfolders) { return val::array(folder_labels(path, subfolders)); }

std::string csv(const val& cells, const std::string& separator) {
    return csv_row(emscripten::vecFromJSArray<std::string>(cells), separator);
}

template <auto write>
std::string catalogue_entry(const std::string& id, const std::string& text, const val& topics) {
    CatalogueRecord record{id, text};
    for (const val& topic : emscripten::vecFromJSArray<val>(topics))
        record.subjects.push_back({topic["name"].as<std::string>(), topic["uri"].as<std::string>()});
    return write(record);
}

val dublin_core_frame() {
    return val::array(std::vector{std::string(dublin_core_opening), std::string(dublin_core_ending)});
}

}  // namespace

EMSCRIPTEN_BINDINGS(readers) {
    Buffer::bind();
    emscripten::function("subjectFiles", &subject_files);
    emscripten::function("subjects", &subjects);
    emscripten::function("folderLabels", &labels_of_path);
    emscripten::function("csvRow", &csv);
    emscripten::function("annifLine", &catalogue_entry<annif_line>);
    emscripten::function("dublinCoreDescription", &catalogue_entry<dublin_core_description>);
    emscripten::function("dublinCoreFrame", &dublin_core_frame);
}
