#include <string>

#include "api/training.h"
#include "wasm/model_file.h"

namespace {

using namespace pandect;
using emscripten::val;

class Training {
public:
    void add_document(std::string text, const val& labels) {
        documents_.push_back({.text = std::move(text), .labels = emscripten::vecFromJSArray<std::string>(labels)});
    }

    void add_topic(std::string id, std::string name, std::string parent) {
        topics_.concepts.push_back({std::move(id), std::move(name), std::move(parent)});
    }

    std::string run(std::string method, const val& options, std::string title, std::string scheme_id,
                    std::string excluded_words, const val& on_progress) {
        std::vector<std::string> warnings;
        const auto report = [&](std::string_view stage, std::size_t done, std::size_t total) {
            on_progress(std::string(stage), done, total);
        };
        const api::Caller caller{{.on_progress = report},
                                 [&](std::string warning) { warnings.push_back(std::move(warning)); }};
        auto examples = api::Examples::of(std::move(documents_), std::move(topics_), caller);
        examples.card.title = std::move(title);
        examples.card.scheme_id = std::move(scheme_id);
        examples.excluded = ExcludedWords(std::move(excluded_words));
        const api::Trained trained = api::train(std::move(examples), {std::move(method), settings_of(options)}, caller);
        content_ = trained.content();
        return trained.report_json(warnings);
    }

    void rename(const Buffer& content, const std::string& title, std::string excluded_words) {
        content_ = api::renamed(content.bytes(), title, ExcludedWords(std::move(excluded_words)));
    }

    val unpacked() const { return view_of(content_); }

    val seal(const Buffer& gzip) {
        file_ = seal_envelope(gzip.bytes(), content_.size());
        return view_of(file_);
    }

private:
    std::vector<CorpusRow> documents_;
    Taxonomy topics_;
    Bytes content_;
    Bytes file_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(trainer) {
    Buffer::bind();
    emscripten::function("unpackedSize", &unpacked_size);
    emscripten::function("methods", &api::methods_json);
    emscripten::class_<Training>("Training")
        .constructor<>()
        .function("addDocument", &Training::add_document)
        .function("addTopic", &Training::add_topic)
        .function("run", &Training::run)
        .function("rename", &Training::rename)
        .function("unpacked", &Training::unpacked)
        .function("seal", &Training::seal);
}
