#include <array>
#include <string>

#include "api/formats.h"
#include "wasm/buffer.h"

namespace {

using namespace pandect;
using emscripten::val;

/// Each becomes an object in the caller's thread, however short it is.
constexpr std::size_t most_rows = 250'000;

CorpusOptions options_of(const val& reading) {
    CorpusOptions options = ReadingChoices(settings_of(reading)).corpus();
    options.labels_optional = options.label_field == CorpusOptions().label_field;
    options.most_rows = most_rows;
    return options;
}

std::string kind_of(const std::string& name, const Buffer& opening) {
    constexpr std::array names{"text", "html", "table", "pdf", "docx"};
    return names.at(static_cast<std::size_t>(kind_of_file(extension_of(name), chars_of(opening.bytes()))));
}

bool is_table(const Buffer& utf8, const val& reading) {
    return is_tabbed_corpus(chars_of(utf8.bytes()), options_of(reading));
}

val read_any_corpus(const Buffer& utf8, const std::string& name, const val& reading) {
    const std::vector<CorpusRow> rows = parse_corpus(chars_of(utf8.bytes()), extension_of(name), options_of(reading));

    const bool labelled = !std::ranges::all_of(rows, lacks_labels);
    val documents = val::array();
    for (const CorpusRow& row : rows) {
        val document = val::object();
        document.set("id", row.id);
        document.set("text", row.features.empty() ? row.text : write_given_features(row.features));
        if (labelled) document.set("labels", val::array(row.labels));
        documents.call<void>("push", document);
    }
    val warnings = val::array();
    warn_of_odd_rows(rows, [&](const std::string& warning) { warnings.call<void>("push", warning); });
    val result = val::object();
    result.set("documents", documents);
    result.set("warnings", warnings);
    return result;
}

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

// Embind passes no string_view.
void open_element(PageText& page, const std::string& tag) { page.open(tag); }
void attribute(PageText& page, const std::string& name, const std::string& value) { page.attribute(name, value); }
void add(PageText& page, const std::string& text) { page.add(text); }

}  // namespace

EMSCRIPTEN_BINDINGS(readers) {
    Buffer::bind();
    emscripten::function("kindOf", &kind_of);
    emscripten::function("subjectFiles", &subject_files);
    emscripten::function("readCorpus", &read_any_corpus);
    emscripten::function("isTable", &is_table);
    emscripten::function("subjects", &subjects);
    emscripten::function("folderLabels", &labels_of_path);
    emscripten::function("csvRow", &csv);
    emscripten::class_<PageText>("PageText")
        .constructor<>()
        .function("open", &open_element)
        .function("attribute", &attribute)
        .function("add", &add)
        .function("close", &PageText::close)
        .function("text", &PageText::text);
}
