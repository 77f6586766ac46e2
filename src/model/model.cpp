#include "model/model.h"

#include <algorithm>

namespace pandect {
namespace {

/// Calibration never saw a text like this one, so its scores are only guesses and must not look confident.
constexpr float unfamiliar_discount = 0.25F;

}  // namespace

Prediction Model::classify(std::string_view utf8, std::size_t top) const {
    const Words words = vectorizer().split(utf8);
    const Recognition seen = recognise(words, vectorizer());
    if (seen.words == 0) return {.recognition = seen, .reason = "the text has no words"};
    if (seen.known == 0) return {.recognition = seen, .reason = "the model knows none of the text's words"};

    const bool familiar = strangeness(words, vectorizer()) <= strangeness_limit_;
    if (!familiar && seen.known * 2 < seen.words) {
        return {.recognition = seen,
                .reason = "the model knows few of the text's words; it may be in another language"};
    }
    const SparseVector features = vectorizer().transform(words);
    Prediction prediction{decision_.rank(scorer_->score({words, features}), top), seen};
    if (familiar) return prediction;

    prediction.reason = "the wording is unlike the documents that the model learned from";
    prediction.labels.resize(std::min(top, prediction.labels.size()));
    for (RankedLabel& label : prediction.labels) label = {label.label, label.score * unfamiliar_discount, false};
    return prediction;
}

}  // namespace pandect
