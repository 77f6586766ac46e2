#include "model/model.h"

#include <algorithm>

#include "base/error.h"
#include "text/given_features.h"

namespace pandect {

const Scorer& Model::scorer() const {
    if (!scorer_) throw Error("a neural network needs ONNX Runtime to classify");
    return *scorer_;
}

Prediction Model::classify(std::string_view utf8, const Query& query) const {
    const Wanted wanted = decision_.wanted(query.top);
    return classify_by([&, &own = scorer()](const Document& document) { return own.score_best(document, wanted); },
                       decision_, {utf8, vectorizer().split(utf8), query});
}

Prediction Model::classify_by(const Score& score, const Decision& decision, const Question& question) const {
    const auto& [utf8, words, query, scored] = question;
    const Recognition seen = recognise(words, vectorizer());
    const bool wants_features = vectorizer().weighting() == Weighting::given;
    if (wants_features && seen.words == 0)
        return {.reason = "the model reads numbered features, such as 12:0.5, and the text has none"};
    if (!wants_features && is_given_features(utf8)) return {.reason = "the model reads text, not numbered features"};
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
    const SparseVector features = scored && !query.explain ? SparseVector() : vectorizer().transform(words);
    Answer answer = decision.answer(score({words, features}), wording, query, labels());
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
    const EvidenceFinder finder(utf8, words, vectorizer());
    for (const TermWeights& terms : scorer_->explain({words, features}, listed)) {
        prediction.evidence.push_back(finder.strongest(terms, decision_.slope));
    }
    return prediction;
}

}  // namespace pandect
