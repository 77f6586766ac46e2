#include "api/classifier.h"

#include "model/neural/neural_prediction.h"
#include "model/passages/passage_prediction.h"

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
    if (!run_ && !cuts_passages(query)) return opened_.classify(documents, query, workers);
    const auto classify_whole = [&](std::string_view text, const Query& asked) {
        return judge(text, run_ ? run_(windows(text)) : std::vector<float>(), asked, false);
    };
    std::vector<Prediction> predictions(documents.size());
    workers.for_each("Classifying", documents.size(), [&](std::size_t row, unsigned) {
        const std::string_view text = documents[row].text;
        predictions[row] =
            query.passages ? classify_each_passage(text, query, classify_whole) : classify_whole(text, query);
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
    if (query.passages && network() != nullptr)
        throw Misuse(option_name("passages") + " is not for a neural network here");
    const auto classify_whole = [&](std::string_view text, const Query& asked) {
        return judge(text, outputs, asked, alone);
    };
    return prediction_json(
        labels, cuts_passages(query) ? classify_each_passage(utf8, query, classify_whole) : classify_whole(utf8, query),
        utf8, std::nullopt, style);
}

bool Classifier::cuts_passages(const Query& query) const {
    if (query.passages && content() == Content::features) throw Misuse("numbered features have no passages");
    return query.passages && !opened_.reads_passages();
}

Prediction Classifier::judge(std::string_view utf8, std::span<const float> outputs, const Query& query,
                             bool alone) const {
    if (network() == nullptr) return opened_.classify(utf8, query);
    if (alone || !partner_) return classify_neural(with_network(), utf8, outputs, query);
    return classify_fused(with_network(), model(), utf8, outputs, query);
}

}  // namespace pandect::api
