#include "cuda/device_model.h"

#include <optional>

#include "base/flat.h"
#include "model_generated.h"

namespace pandect::cuda {
namespace {

std::unique_ptr<DeviceScorer> upload_scorer(Device& device, const Model& model, ByteView scorer) {
    const std::string& method = model.method();
    const Id features = model.vectorizer().feature_count();
    if (method == "svm" || method == "logistic") return upload_linear(device, scorer, features);
    if (method == "parabel" || method == "bonsai")
        return upload_label_trees(device, scorer, features, model.labels().size());
    throw Error("CUDA runs svm, logistic, parabel and bonsai models, and this one's method is " + method);
}

/// Words stay in memory while the device works, and take several times the room of their text.
std::size_t part_size(std::span<const std::string_view> texts) {
    constexpr std::size_t most_texts = 4096;
    constexpr std::size_t most_bytes = std::size_t{32} << 20;
    std::size_t taken = 0;
    for (std::size_t bytes = 0; taken < std::min(texts.size(), most_texts) && bytes < most_bytes; ++taken) {
        bytes += texts[taken].size();
    }
    return taken;
}

}  // namespace

ByteView scorer_in(ByteView model) { return view_of(verified_root<stored::Model>(model, "layout").scorer()); }

DeviceModel::DeviceModel(Device& device, ByteView bytes, std::size_t batch_bytes)
    : model_(bytes),
      scorer_(device, model_.vectorizer(), upload_scorer(device, model_, scorer_in(bytes)), batch_bytes) {}

std::vector<Prediction> DeviceModel::classify(std::span<const std::string_view> texts, const Query& query,
                                              const Workers& workers) {
    std::vector<Prediction> predictions(texts.size());
    for (std::size_t done = 0; done < texts.size();) {
        const std::size_t size = part_size(texts.subspan(done));
        classify_part(texts.subspan(done, size), query, workers, std::span(predictions).subspan(done, size));
        done += size;
        if (workers.on_progress) workers.on_progress("Classifying", done, texts.size());
    }
    return predictions;
}

void DeviceModel::classify_part(std::span<const std::string_view> texts, const Query& query, const Workers& workers,
                                std::span<Prediction> predictions) {
    const Vectorizer& vectorizer = model_.vectorizer();
    std::vector<std::optional<Words>> words(texts.size());
    std::vector<SparseVector> counts(texts.size());
    workers.for_each({}, texts.size(), [&](std::size_t text, unsigned) {
        counts[text] = vectorizer.count(words[text].emplace(vectorizer.split(texts[text])));
    });
    LabelLists margins = scorer_.score(counts, model_.decision().wanted(query.top));
    workers.for_each({}, texts.size(), [&](std::size_t text, unsigned) {
        predictions[text] = model_.classify_by([&](const Document&) { return std::move(margins[text]); },
                                               model_.decision(), {texts[text], *words[text], query, true});
        words[text].reset();
    });
}

}  // namespace pandect::cuda
