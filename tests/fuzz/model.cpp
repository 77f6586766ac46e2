// Any content is refused with an Error, or is a model that gives probabilities.
#include <cmath>
#include <cstdlib>

#include "base/error.h"
#include "model/json_output.h"
#include "model/neural/neural_prediction.h"

namespace pandect {
namespace {

/// Of the model's own words, or it would abstain before it scores.
std::string familiar_text(const Vectorizer& vectorizer) {
    std::string text = "Νόμος 12. ";
    for (Id feature = 0; feature < std::min<Id>(vectorizer.feature_count(), 60); ++feature) {
        text.append(vectorizer.term(feature)).append(" ");
    }
    return text;
}

Prediction classify(const Model& model, std::string_view text) {
    if (model.neural() == nullptr) return model.classify(text, {5, true});
    const std::vector<float> logits(windows_of(model, text).pieces.size() * model.labels().trained_count());
    return classify_neural(model, text, logits, {5, true});
}

void use(const Model& model) {
    model_json(model);
    const std::string text = familiar_text(model.vectorizer());
    const Prediction prediction = classify(model, text);
    prediction_json(model.labels(), prediction, text, "id", {"", OffsetUnit::utf16});
    for (const RankedLabel& label : prediction.labels) {
        if (std::isnan(label.score) || label.score < 0 || label.score > 1) std::abort();
    }
}

}  // namespace
}  // namespace pandect

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    pandect::use(pandect::Model({data, size}));
    return 0;
} catch (const pandect::Error&) {
    return 0;
}
