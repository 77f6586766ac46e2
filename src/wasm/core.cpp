#include <memory>
#include <optional>
#include <string>

#include "base/input_limits.h"
#include "model/envelope.h"
#include "model/json_output.h"
#include "model/listings.h"
#include "wasm/buffer.h"

namespace {

using namespace pandect;

std::uint32_t unpacked_size(const Buffer& file) { return verify_envelope(file.bytes()).unpacked_size; }

std::unique_ptr<Model> open_model(const Buffer& unpacked) { return std::make_unique<Model>(unpacked.bytes()); }

std::string classify(const Model& model, const Buffer& utf8, std::size_t top, const std::string& language,
                     bool explain) {
    model.labels().check_language(language);
    const std::string_view text = chars_of(utf8.bytes());
    const OffsetMap offsets = explain ? OffsetMap(text, OffsetUnit::utf16) : OffsetMap();
    return prediction_json(model, model.classify(text, top, explain), std::nullopt, language, offsets);
}

std::string topics(const Model& model, const std::string& language) {
    model.labels().check_language(language);
    return topics_json(model.labels(), language);
}

std::string vocabulary(const Model& model) { return vocabulary_lines(model.vectorizer()); }

}  // namespace

EMSCRIPTEN_BINDINGS(pandect) {
    Buffer::bind();
    emscripten::class_<Model>("Model")
        .constructor(&open_model)
        .function("classify", &classify)
        .function("topics", &topics)
        .function("vocabulary", &vocabulary)
        .function("info", &model_json);
    emscripten::function("unpackedSize", &unpacked_size);
    emscripten::function("checkDocumentSize", &check_document_size);
    emscripten::constant("modelByteLimit", limits::unpacked_model_bytes);
}
