#include "model/model.h"

namespace pandect {

Prediction Model::classify(std::string_view utf8, std::size_t top) const {
    const Words words = vectorizer().split(utf8);
    Prediction prediction{.recognition = recognise(words, vectorizer())};
    if (prediction.recognition.known == 0) {
        prediction.reason = "the text has no words";
        return prediction;
    }
    const SparseVector features = vectorizer().transform(words);
    prediction.labels = decision_.rank(scorer_->score({words, features}), top);
    return prediction;
}

}  // namespace pandect
