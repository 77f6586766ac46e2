#include "model/model.h"

#include <algorithm>

#include "base/error.h"
#include "text/given_features.h"

namespace pandect {
namespace {

/// Calibration never saw a text like this one, so its scores are only guesses and must not look confident.
constexpr float unfamiliar_discount = 0.25F;

}  // namespace

const Scorer& Model::scorer() const {
    if (!scorer_) throw Error("a neural network needs ONNX Runtime to classify");
    return *scorer_;
}

Prediction Model::classify(std::string_view utf8, std::size_t top, bool explain) const {
    const Wanted wanted = decision_.wanted(top);
    return classify_by([&, &own = scorer()](const Document& document) { return own.score_best(document, wanted); },
                       decision_, {utf8, vectorizer().split(utf8), top, explain});
}

Prediction Model::classify_by(const Score& score, const Decision& decision, const Question& question) const {
    const auto& [utf8, words, top, explain, scored] = question;
    const Recognition seen = recognise(words, vectorizer());
    const bool wants_features = vectorizer().weighting() == Weighting::given;
    if (wants_features && seen.words == 0)
        return {.reason = "the model reads numbered features, such as 12:0.5, and the text has none"};
    if (!wants_features && is_given_features(utf8)) return {.reason = "the model reads text, not numbered features"};
    if (seen.words == 0) return {.recognition = seen, .reason = "the text has no words"};
    if (seen.known == 0) return {.recognition = seen, .reason = "the model knows none of the text's words"};

    const bool familiar = is_familiar(words, vectorizer(), strangeness_limit_);
    if (!familiar && seen.known * 2 < seen.words) {
        return {.recognition = seen,
                .reason = "the model knows few of the text's words; it may be in another language"};
    }
    const SparseVector features = scored && !explain ? SparseVector() : vectorizer().transform(words);
    Prediction prediction{decision.rank(score({words, features}), top, labels()), seen};
    if (!familiar) {
        prediction.reason = "the wording is unlike the documents that the model learned from";
        prediction.labels.resize(std::min(top, prediction.labels.size()));
        for (RankedLabel& label : prediction.labels) label = {label.label, label.score * unfamiliar_discount, false};
    }
    if (!explain) return prediction;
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
