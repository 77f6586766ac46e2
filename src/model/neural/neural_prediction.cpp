#include "model/neural/neural_prediction.h"

#include <algorithm>

#include "base/error.h"
#include "model/neural/attention.h"
#include "model/neural/fusion.h"

namespace pandect {
namespace {

Coverage coverage_of(const Windows& windows, const Words& words) {
    Coverage coverage{.windows = static_cast<std::uint32_t>(windows.pieces.size())};
    for (std::size_t word = 0; word < words.size(); ++word) {
        // As in Recognition, so that a result has one count of words.
        if (is_number(words[word])) continue;
        ++coverage.words;
        if (windows.hold(words.source(word))) ++coverage.words_read;
    }
    return coverage;
}

std::vector<float> pooled(const Model& neural, const Windows& windows, std::span<const float> logits) {
    const auto summary = network_of(neural).summarise(logits, windows.pieces.size(), neural.labels().trained_count());
    std::vector<float> result(summary.size());
    std::ranges::transform(summary, result.begin(), network_of(neural).pooling);
    return result;
}

}  // namespace

const NeuralPart& network_of(const Model& model) {
    if (model.neural() == nullptr) throw Error("this model is not a neural network");
    return *model.neural();
}

Windows windows_of(const Model& neural, std::string_view utf8) { return network_of(neural).read(utf8); }

Prediction classify_neural(const Model& neural, std::string_view utf8, std::span<const float> outputs,
                           const Query& query, Recalibration recalibration) {
    const Windows windows = windows_of(neural, utf8);
    std::vector<ScoredLabel> margins;
    for (const float logit : pooled(neural, windows, outputs)) {
        margins.push_back({static_cast<Id>(margins.size()), margin_of_log_odds(logit)});
    }
    const Words words = neural.vectorizer().split(utf8);
    const Decision decision = recalibrated(neural.decision(), recalibration);
    Prediction prediction = neural.judge(decision).answer(utf8, words, [&] { return margins; }, query);
    prediction.coverage = coverage_of(windows, words);
    if (query.explain && network_of(neural).kind->attends) {
        const Attention attention(outputs.subspan(margins.size()), windows, utf8);
        for (std::size_t place = 0; place < prediction.labels.size(); ++place) {
            prediction.evidence[place] = attention.strongest(prediction.labels[place].label);
        }
    }
    return prediction;
}

void check_fusion(const Model& neural, const Model& sparse) {
    const std::optional<Fusion>& fusion = network_of(neural).fusion;
    if (neural.neural()->word_reader() != nullptr) throw Error("only a transformer fuses with a sparse model");
    if (!fusion)
        throw Error("the transformer was not fitted to fuse with any model; fine-tune it with " + option_name("fuse"));
    if (fusion->fingerprint != sparse.fingerprint()) {
        const std::string title = fusion->title.empty() ? "" : " (\"" + fusion->title + "\")";
        throw Error("the transformer was fitted to fuse with another model" + title + ", or another version of it");
    }
}

Prediction classify_fused(const Model& neural, const Model& sparse, std::string_view utf8,
                          std::span<const float> logits, const Query& query, Recalibration recalibration) {
    check_fusion(neural, sparse);
    const Fusion& fusion = *network_of(neural).fusion;
    const Windows windows = windows_of(neural, utf8);
    const std::vector<float> network_says = pooled(neural, windows, logits);
    const Words words = sparse.vectorizer().split(utf8);
    const auto score = [&] {
        const SparseVector features = sparse.vectorizer().transform(words);
        return fused_margins(fusion_candidates(sparse, {words, features}, neural.labels(), network_says), fusion);
    };
    const Decision decision = recalibrated(fusion.decision, recalibration);
    Prediction prediction = sparse.judge(decision).answer(utf8, words, score, query);
    prediction.coverage = coverage_of(windows, words);
    return prediction;
}

}  // namespace pandect
