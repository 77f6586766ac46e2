#include <algorithm>
#include <memory>
#include <optional>
#include <string>

#include "base/input_limits.h"
#include "model/envelope.h"
#include "model/json_output.h"
#include "model/listings.h"
#include "model/neural/neural_prediction.h"
#include "wasm/buffer.h"

namespace {

using namespace pandect;

std::uint32_t unpacked_size(const Buffer& file) { return verify_envelope(file.bytes()).unpacked_size; }

std::unique_ptr<Model> open_model(const Buffer& unpacked) { return std::make_unique<Model>(unpacked.bytes()); }

/// `predict` is given the text, and its labels are `model`'s.
template <typename Predict>
std::string answer(const Model& model, const Buffer& utf8, const std::string& language, bool explain,
                   Predict&& predict) {
    model.labels().check_language(language);
    const std::string_view text = chars_of(utf8.bytes());
    const OffsetMap offsets = explain ? OffsetMap(text, OffsetUnit::utf16) : OffsetMap();
    return prediction_json(model, predict(text), std::nullopt, language, offsets);
}

std::string classify(const Model& model, const Buffer& utf8, const Query& query, const std::string& language) {
    return answer(model, utf8, language, query.explain,
                  [&](std::string_view text) { return model.classify(text, query); });
}

std::vector<float> floats_of(const Buffer& buffer) {
    std::vector<float> floats(buffer.bytes().size() / sizeof(float));
    std::ranges::copy(std::as_bytes(buffer.bytes()).first(floats.size() * sizeof(float)),
                      std::as_writable_bytes(std::span(floats)).begin());
    return floats;
}

std::string classify_alone(const Model& model, const Buffer& utf8, const Buffer& logits, const Query& query,
                           const std::string& language) {
    return answer(model, utf8, language, query.explain,
                  [&](std::string_view text) { return classify_neural(model, text, floats_of(logits), query); });
}

std::string classify_with(const Model& model, const Model& sparse, const Buffer& utf8, const Buffer& logits,
                          const Query& query, const std::string& language) {
    return answer(sparse, utf8, language, query.explain,
                  [&](std::string_view text) { return classify_fused(model, sparse, text, floats_of(logits), query); });
}

emscripten::val graph(const Model& model) { return view_of(network_of(model).graph); }

std::string windows(const Model& model, const Buffer& utf8) {
    return windows_json(windows_of(model, chars_of(utf8.bytes())).pieces);
}

std::string probes(const Model& model) { return windows_json(network_of(model).probes()); }

bool answers_probes(const Model& model, const Buffer& logits) {
    return network_of(model).answers_probes(floats_of(logits));
}

std::string topics(const Model& model, const std::string& language) {
    model.labels().check_language(language);
    return topics_json(model.labels(), language);
}

std::string vocabulary(const Model& model) { return vocabulary_lines(model); }

std::string search(const Model& model, const std::string& query) { return search_json(model, query); }

}  // namespace

EMSCRIPTEN_BINDINGS(pandect) {
    Buffer::bind();
    emscripten::value_object<Query>("Query")
        .field("top", &Query::top)
        .field("explain", &Query::explain)
        .field("alwaysAssign", &Query::always_assign);
    emscripten::class_<Model>("Model")
        .constructor(&open_model)
        .function("classify", &classify)
        .function("graph", &graph)
        .function("windows", &windows)
        .function("probes", &probes)
        .function("answersProbes", &answers_probes)
        .function("classifyNeural", &classify_alone)
        .function("checkFusion", &check_fusion)
        .function("classifyFused", &classify_with)
        .function("topics", &topics)
        .function("vocabulary", &vocabulary)
        .function("search", &search)
        .function("info", &model_json);
    emscripten::function("unpackedSize", &unpacked_size);
    emscripten::function("checkDocumentSize", &check_document_size);
    emscripten::constant("modelByteLimit", limits::unpacked_model_bytes);
}
