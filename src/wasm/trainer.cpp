#include <string>

#include "io/plain_training.h"
#include "model/envelope.h"
#include "wasm/buffer.h"

namespace {

using namespace pandect;
using emscripten::val;

class Training {
public:
    void add_document(std::string text, const val& labels) {
        request_.documents.push_back(
            {.text = std::move(text), .labels = emscripten::vecFromJSArray<std::string>(labels)});
    }

    void add_topic(std::string id, std::string name, std::string parent) {
        request_.taxonomy.concepts.push_back({std::move(id), std::move(name), std::move(parent)});
    }

    std::string run(std::string title, std::string excluded_words, const val& on_progress) {
        request_.title = std::move(title);
        request_.excluded_words = std::move(excluded_words);
        const auto report = [&](std::string_view stage, std::size_t done, std::size_t total) {
            on_progress(std::string(stage), done, total);
        };
        result_ = train_plainly(std::move(request_), {.on_progress = report});
        return result_.report;
    }

    val unpacked() const { return view_of(result_.unpacked); }

    val seal(const Buffer& gzip) {
        file_ = seal_envelope(gzip.bytes(), result_.unpacked.size());
        return view_of(file_);
    }

private:
    PlainRequest request_;
    PlainResult result_;
    Bytes file_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(trainer) {
    Buffer::bind();
    emscripten::class_<Training>("Training")
        .constructor<>()
        .function("addDocument", &Training::add_document)
        .function("addTopic", &Training::add_topic)
        .function("run", &Training::run)
        .function("unpacked", &Training::unpacked)
        .function("seal", &Training::seal);
}
