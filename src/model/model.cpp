#include "model/model.h"

#include <algorithm>

#include "base/error.h"
#include "base/input_limits.h"
#include "model/foreign_text.h"
#include "model/passages/passage_prediction.h"
#include "text/given_features.h"

namespace pandect {

const Scorer& Model::scorer() const {
    if (!scorer_) throw Error("a neural network needs ONNX Runtime to classify");
    return *scorer_;
}

std::vector<Prediction> Model::classify(Inputs documents, const Query& query, const Workers& workers) const {
    // A batch's words stay in memory while it is scored, and take several times the room of their text.
    constexpr std::size_t most_bytes = 32 * limits::mebibyte;
    const std::size_t most = std::clamp<std::size_t>(documents.size() / workers.threads / 4, 1, scorer().batch_size());
    std::vector<std::size_t> starts;
    for (std::size_t row = 0, bytes = 0; row < documents.size(); bytes += documents[row++].text.size()) {
        if (!starts.empty() && row - starts.back() < most && bytes < most_bytes) continue;
        starts.push_back(row);
        bytes = 0;
    }
    starts.push_back(documents.size());

    std::vector<Prediction> predictions(documents.size());
    workers.for_each("Classifying", starts.size() - 1, [&](std::size_t batch, unsigned) {
        std::vector<Input> own;
        for (std::size_t row = starts[batch]; row < starts[batch + 1]; ++row) own.push_back(documents[row]);
        classify_batch(std::move(own), query, decision_, &predictions[starts[batch]]);
    });
    return predictions;
}

Prediction Model::classify(Input document, const Query& query, Recalibration recalibration) const {
    Prediction prediction;
    classify_batch({document}, query, recalibrated(decision_, recalibration), &prediction);
    return prediction;
}

void Model::classify_batch(std::vector<Input> documents, const Query& query, const Decision& decision,
                           Prediction* predictions) const {
    if (reads_passages_) {
        for (const Input& document : documents)
            *predictions++ = classify_with_passage_model(judge(decision), document.text, query);
        return;
    }
    std::vector<std::string> written(documents.size());
    std::vector<Words> words;
    words.reserve(documents.size());
    std::vector<SparseVector> features(documents.size());
    std::vector<Document> batch;
    for (std::size_t at = 0; at < documents.size(); ++at) {
        Input& document = documents[at];
        // Evidence points into a text.
        if (query.explain && document.features) document = written[at] = write_given_features(*document.features);
        features[at] = scorer().features_of(words.emplace_back(vectorizer().split(document)), vectorizer());
        batch.push_back({words[at], features[at]});
    }
    std::vector<Margins> margins = scorer().score_batch(batch, decision.wanted(query.top));
    for (std::size_t at = 0; at < documents.size(); ++at) {
        predictions[at] =
            judge(decision).answer(documents[at].text, words[at], [&] { return std::move(margins[at]); }, query);
    }
}

}  // namespace pandect
