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

std::vector<Classified> Classifier::classify(Inputs documents, const Query& query, const Workers& workers) const {
    const bool scores_batches = !cuts_passages(query) && !run_;
    const auto run = [&](std::string_view text) {
        return run_ ? run_(network()->read(text).pieces) : std::vector<float>();
    };
    std::vector<Classified> all(documents.size());
    if (lexicon_ || !scores_batches) {
        workers.for_each("Classifying", documents.size(), [&](std::size_t row, unsigned) {
            const std::optional<ForeignText> foreign = translate(documents[row].text);
            if (foreign || !scores_batches) all[row] = classify_one(documents[row].text, foreign, run, query, false);
        });
    }
    if (!scores_batches) return all;

    std::vector<std::size_t> rows;
    std::vector<Input> batch;
    for (std::size_t row = 0; row < all.size(); ++row) {
        if (!all[row].language.empty()) continue;
        rows.push_back(row);
        batch.push_back(documents[row]);
    }
    std::vector<Prediction> predictions = opened_.classify(batch, query, workers);
    for (std::size_t at = 0; at < rows.size(); ++at)
        all[rows[at]] = untranslated(std::move(predictions[at]), batch[at].text);
    return all;
}

std::vector<Ids> Classifier::windows(std::string_view utf8) const {
    if (network() == nullptr) return {};
    const std::optional<ForeignText> foreign = translate(utf8);
    return network()->read(foreign ? foreign->english.text : utf8).pieces;
}

std::string Classifier::row_json(std::string_view utf8, std::span<const float> outputs, const Query& query, bool alone,
                                 const RowStyle& style) const {
    const LabelTable& labels = (alone ? with_network() : model()).labels();
    check_name_language(style.language, labels, style.lexicon);
    if (query.passages && network() != nullptr)
        throw Misuse(option_name("passages") + " is not for a neural network here");
    const auto given = [&](std::string_view) { return std::vector(outputs.begin(), outputs.end()); };
    return prediction_json(labels, classify_one(utf8, translate(utf8), given, query, alone), utf8, std::nullopt, style);
}

bool Classifier::cuts_passages(const Query& query) const {
    if (query.passages && content() == Content::features) throw Misuse("numbered features have no passages");
    return query.passages && !opened_.reads_passages();
}

std::optional<ForeignText> Classifier::translate(std::string_view utf8) const {
    return lexicon_ ? in_english_for(model().vectorizer(), utf8, *lexicon_) : std::nullopt;
}

Classified Classifier::classify_one(std::string_view utf8, const std::optional<ForeignText>& foreign,
                                    const std::function<std::vector<float>(std::string_view)>& run, const Query& query,
                                    bool alone) const {
    const auto classify_whole = [&](std::string_view text, const Query& asked) {
        return judge(text, run(text), asked, alone, foreign ? foreign->recalibration : Recalibration());
    };
    const std::string_view read = foreign ? foreign->english.text : utf8;
    Prediction prediction =
        cuts_passages(query) ? classify_each_passage(read, query, classify_whole) : classify_whole(read, query);
    return foreign ? in_original(std::move(prediction), *foreign, utf8) : untranslated(std::move(prediction), utf8);
}

Prediction Classifier::judge(std::string_view utf8, std::span<const float> outputs, const Query& query, bool alone,
                             Recalibration recalibration) const {
    if (network() == nullptr) return opened_.classify(utf8, query, recalibration);
    if (alone || !partner_) return classify_neural(with_network(), utf8, outputs, query, recalibration);
    return classify_fused(with_network(), model(), utf8, outputs, query, recalibration);
}

Classified Classifier::untranslated(Prediction prediction, std::string_view utf8) const {
    Classified own{std::move(prediction)};
    if (!lexicon_ && own.is_in_doubt() && needs_lexicon(model().vectorizer(), utf8)) own.offer_lexicon(spell_);
    return own;
}

}  // namespace pandect::api
