#include "model/model.h"

#include <algorithm>

#include "base/error.h"
#include "base/input_limits.h"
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
        classify_batch(std::move(own), query, &predictions[starts[batch]]);
    });
    return predictions;
}

Prediction Model::classify(Input document, const Query& query) const {
    Prediction prediction;
    classify_batch({document}, query, &prediction);
    return prediction;
}

void Model::classify_batch(std::vector<Input> documents, const Query& query, Prediction* predictions) const {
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
    std::vector<Margins> margins = scorer().score_batch(batch, decision_.wanted(query.top));
    for (std::size_t at = 0; at < documents.size(); ++at) {
        predictions[at] =
            classify_by([&] { return std::move(margins[at]); }, decision_, {documents[at].text, words[at], query});
    }
}

Prediction Model::classify_by(const std::function<Margins()>& score, const Decision& decision,
                              const Question& question) const {
    const auto& [utf8, words, query] = question;
    const Recognition seen = recognise(words, vectorizer());
    if (vectorizer().weighting() == Weighting::given && seen.words == 0)
        return {.reason = "the model reads numbered features, such as 12:0.5, and the text has none"};
    if (seen.words == 0) return {.recognition = seen, .reason = "the text has no words"};
    if (seen.known == 0) return {.recognition = seen, .reason = "the model knows none of the text's words"};

    const bool must_assign = query.always_assign && decision.task != Task::multi_label;
    const bool tests_fit = decision.typicality && !must_assign;
    const Wording wording = tests_fit ? wording_of(words, vectorizer()) : Wording();
    const bool familiar = tests_fit ? wording.least_strangeness <= strangeness_limit_
                                    : must_assign || is_familiar(words, vectorizer(), strangeness_limit_);
    if (!familiar && seen.known * 2 < seen.words) {
        return {.recognition = seen,
                .reason = "the model knows few of the text's words; it may be in another language"};
    }
    Answer answer = decision.answer(score(), wording, query, labels());
    if (!familiar) answer.withhold(query.top);
    Prediction prediction{std::move(answer.labels), seen};
    if (!answer.fits) {
        prediction.reason = familiar ? "none of the model's labels fits the text"
                                     : "the wording is unlike the documents that the model learned from";
    }
    if (!query.explain) return prediction;
    if (!scorer_) {
        prediction.evidence.resize(prediction.labels.size());
        return prediction;
    }

    Ids listed(prediction.labels.size());
    std::ranges::transform(prediction.labels, listed.begin(), &RankedLabel::label);
    const SparseVector features = vectorizer().transform(words);
    const EvidenceFinder finder(utf8, words, vectorizer());
    for (const TermWeights& terms : scorer_->explain({words, features}, listed)) {
        prediction.evidence.push_back(finder.strongest(terms, decision_.slope));
    }
    return prediction;
}

}  // namespace pandect
