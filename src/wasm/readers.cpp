#include <string>

#include "io/annif.h"
#include "io/corpus_checks.h"
#include "io/csv_output.h"
#include "io/page_text.h"
#include "labels/chains.h"
#include "wasm/buffer.h"

namespace {

using namespace pandect;
using emscripten::val;

/// Each becomes an object in the caller's thread, however short it is.
constexpr std::size_t most_rows = 250'000;

CorpusOptions options_of(const std::string& text_field, const std::string& label_field) {
    CorpusOptions options{.labels_optional = label_field.empty(), .most_rows = most_rows};
    if (!text_field.empty()) options.text_field = {text_field};
    if (!label_field.empty()) options.label_field = {label_field};
    return options;
}

bool is_table(const Buffer& utf8, const std::string& text_field, const std::string& label_field) {
    return is_tabbed_corpus(chars_of(utf8.bytes()), options_of(text_field, label_field));
}

val read_any_corpus(const Buffer& utf8, const std::string& extension, const std::string& text_field,
                    const std::string& label_field, const std::string& label_separator) {
    CorpusOptions options = options_of(text_field, label_field);
    if (!label_separator.empty()) options.label_separator = label_separator;
    const std::vector<CorpusRow> rows = parse_corpus(chars_of(utf8.bytes()), extension, options);

    const bool labelled = !std::ranges::all_of(rows, lacks_labels);
    val documents = val::array();
    for (const CorpusRow& row : rows) {
        val document = val::object();
        document.set("id", row.id);
        document.set("text", row.text);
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
