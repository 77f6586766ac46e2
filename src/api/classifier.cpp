#include "api/classifier.h"

#include "model/neural/neural_prediction.h"

namespace pandect::api {

void Classifier::fuse_with(Model partner) {
    const bool is_network = partner.neural() != nullptr;
    if (is_network == (opened_.neural() != nullptr)) throw Error("fusion needs one transformer and one sparse model");
    check_fusion(is_network ? partner : opened_, is_network ? opened_ : partner);
    partner_ = std::move(partner);
}

Content Classifier::content() const {
    return model().vectorizer().weighting() == Weighting::given ? Content::features : Content::text;
}

void Classifier::run_network_with(RunWindows run) {
    if (!network()->answers_probes(run(network()->probes()))) {
        throw Error("ONNX Runtime does not give the network's known answers");
    }
    run_ = std::move(run);
}

std::vector<Prediction> Classifier::classify(Inputs documents, const Query& query, const Workers& workers) const {
    if (!run_) return opened_.classify(documents, query, workers);
    std::vector<Prediction> predictions(documents.size());
    workers.for_each("Classifying", documents.size(), [&](std::size_t row, unsigned) {
        const std::string_view text = documents[row].text;
        predictions[row] = judge(text, run_(windows(text)), query, false);
    });
    return predictions;
}

std::vector<Ids> Classifier::windows(std::string_view utf8) const {
    return network() == nullptr ? std::vector<Ids>() : network()->read(utf8).pieces;
}

std::string Classifier::row_json(std::string_view utf8, std::span<const float> outputs, const Query& query, bool alone,
                                 const RowStyle& style) const {
    const LabelTable& labels = (alone ? with_network() : model()).labels();
    labels.check_language(style.language);
    return prediction_json(labels, judge(utf8, outputs, query, alone), utf8, std::nullopt, style);
}

Prediction Classifier::judge(std::string_view utf8, std::span<const float> outputs, const Query& query,
                             bool alone) const {
    if (network() == nullptr) return opened_.classify(utf8, query);
    if (alone || !partner_) return classify_neural(with_network(), utf8, outputs, query);
    return classify_fused(with_network(), model(), utf8, outputs, query);
}

}  // namespace pandect::api
