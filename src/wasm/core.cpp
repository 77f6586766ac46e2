#include <algorithm>
#include <memory>
#include <string>

#include "api/classifier.h"
#include "wasm/model_file.h"

namespace {

using namespace pandect;
using api::Classifier;

std::unique_ptr<Classifier> open_model(const Buffer& unpacked) {
    return std::make_unique<Classifier>(Model(model_content(unpacked.bytes())));
}

void fuse(Classifier& classifier, const Buffer& unpacked) {
    classifier.fuse_with(Model(model_content(unpacked.bytes())));
}

void use_lexicon(Classifier& classifier, const Buffer& unpacked) {
    classifier.use_lexicon(lexicon_in(unpacked.bytes()));
}

std::vector<float> floats_of(const Buffer& buffer) {
    std::vector<float> floats(buffer.bytes().size() / sizeof(float));
    std::ranges::copy(std::as_bytes(buffer.bytes()).first(floats.size() * sizeof(float)),
                      std::as_writable_bytes(std::span(floats)).begin());
    return floats;
}

std::string classify(const Classifier& classifier, const Buffer& utf8, const Buffer& outputs, const Query& query,
                     bool alone, const std::string& language) {
    return classifier.row_json(chars_of(utf8.bytes()), floats_of(outputs), query, alone,
                               {language, OffsetUnit::utf16, classifier.lexicon()});
}

std::string windows(const Classifier& classifier, const Buffer& utf8) {
    return windows_json(classifier.windows(chars_of(utf8.bytes())));
}

// The package asks these three only of a network.
emscripten::val graph(const Classifier& classifier) { return view_of(classifier.network()->graph); }
std::string probes(const Classifier& classifier) { return windows_json(classifier.network()->probes()); }
bool answers_probes(const Classifier& classifier, const Buffer& outputs) {
    return classifier.network()->answers_probes(floats_of(outputs));
}

std::string topics(const Classifier& classifier, const std::string& language) {
    return topics_json(classifier.model().labels(), language, classifier.lexicon());
}

std::string languages(const Classifier& classifier) {
    return join(name_languages(classifier.model().labels(), classifier.lexicon()), "\n");
}

std::string info(const Classifier& classifier) { return model_json(classifier.opened()); }
std::string vocabulary(const Classifier& classifier) { return vocabulary_lines(classifier.opened()); }
std::string search(const Classifier& classifier, const std::string& name) {
    return search_json(classifier.opened(), name);
}

std::string add_to_site(SiteManifest& manifest, const Classifier& classifier, const std::string& name,
                        const Buffer& file) {
    return manifest.add(classifier.opened(), name, file.bytes());
}

}  // namespace

EMSCRIPTEN_BINDINGS(pandect) {
    Buffer::bind();
    bind_query();
    emscripten::class_<Classifier>("Classifier")
        .constructor(&open_model)
        .function("fuse", &fuse)
        .function("useLexicon", &use_lexicon)
        .function("languages", &languages)
        .function("classify", &classify)
        .function("graph", &graph)
        .function("windows", &windows)
        .function("probes", &probes)
        .function("answersProbes", &answers_probes)
        .function("topics", &topics)
        .function("vocabulary", &vocabulary)
        .function("search", &search)
        .function("info", &info);
    emscripten::class_<SiteManifest>("SiteManifest")
        .constructor<>()
        .function("add", &add_to_site)
        .function("json", &SiteManifest::json);
    emscripten::function("unpackedSize", &unpacked_size);
    emscripten::function("checkDocumentSize", &check_document_size);
    emscripten::constant("modelByteLimit", limits::unpacked_model_bytes);
}
