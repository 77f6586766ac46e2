#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <memory>
#include <optional>
#include <string>

#include "base/input_limits.h"
#include "model/envelope.h"
#include "model/json_output.h"

namespace {

using namespace pandect;

/// Memory that JavaScript fills in place, so that a model is not copied on its way in.
class Buffer {
public:
    explicit Buffer(std::size_t size) : bytes_(size) {}

    /// Good only until the next call into the core, which may move the whole memory.
    emscripten::val view() { return emscripten::val(emscripten::typed_memory_view(bytes_.size(), bytes_.data())); }
    ByteView bytes() const { return bytes_; }

private:
    Bytes bytes_;
};

std::uint32_t unpacked_size(const Buffer& file) { return verify_envelope(file.bytes()).unpacked_size; }

std::unique_ptr<Model> open_model(const Buffer& unpacked) { return std::make_unique<Model>(unpacked.bytes()); }

std::string classify(const Model& model, const Buffer& utf8, std::size_t top, const std::string& language,
                     bool explain) {
    model.labels().check_language(language);
    const std::string_view text = chars_of(utf8.bytes());
    const OffsetMap offsets = explain ? OffsetMap(text, OffsetUnit::utf16) : OffsetMap();
    return prediction_json(model, model.classify(text, top, explain), std::nullopt, language, offsets);
}

}  // namespace

EMSCRIPTEN_BINDINGS(pandect) {
    emscripten::class_<Buffer>("Buffer").constructor<std::size_t>().function("view", &Buffer::view);
    emscripten::class_<Model>("Model")
        .constructor(&open_model)
        .function("classify", &classify)
        .function("info", &model_json);
    emscripten::function("unpackedSize", &unpacked_size);
    emscripten::function("checkDocumentSize", &check_document_size);
    emscripten::constant("modelByteLimit", limits::unpacked_model_bytes);
}
