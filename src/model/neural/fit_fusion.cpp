#include "model/neural/fit_fusion.h"

#include <format>

#include "methods/folds.h"
#include "solver/logistic_fit.h"

namespace pandect {
namespace {

using Weights = Eigen::Matrix<double, Fusion::clue_count, 1>;
using Clues = std::array<float, Fusion::clue_count>;

Weights widened(const Clues& clues) { return Eigen::Matrix<float, Fusion::clue_count, 1>(clues.data()).cast<double>(); }

struct Verdict {
    const Clues* clues;
    bool right;

    Weights inputs() const { return widened(*clues); }
};

/// Learns from every `step`th document from `first` on. With few, it stays near the sparse model's own answer.
Fusion fit_weights(std::span<const FusionExample> dev, std::size_t first, std::size_t step) {
    constexpr double pull = 5;
    std::vector<Verdict> outcomes;
    for (std::size_t at = first; at < dev.size(); at += step) {
        for (const FusionCandidate& candidate : dev[at].candidates) {
            outcomes.push_back({&candidate.clues, std::ranges::binary_search(dev[at].gold, candidate.label)});
        }
    }
    const auto weights = fit_logistic<Weights>(outcomes, widened(sparse_alone), Weights::Constant(pull));
    Fusion fusion;
    std::ranges::transform(weights, fusion.weights.begin(), [](double weight) { return static_cast<float>(weight); });
    return fusion;
}

HeldOut result_of(const FusionExample& document, const Fusion& fusion) {
    HeldOut result = held_out_result(fused_margins(document.candidates, fusion), document.gold, 0);
    result.wording = document.wording;
    return result;
}

double precision_of(const FusionExample& document, const Fusion& fusion) {
    return r_precision(std::array{result_of(document, fusion)});
}

}  // namespace

void check_partner(const Model& sparse, const LabelTable& labels) {
    if (sparse.neural() != nullptr)
        throw Error("a transformer fuses with a sparse model, and this is a neural network");
    if (sparse.labels().find(labels.id(0)) == no_id)
        throw Error("lacks the corpus's commonest label, so it files under another scheme");
}

FittedFusion fit_fusion(const Model& sparse, std::span<const FusionExample> dev) {
    const std::array from_other_half{fit_weights(dev, 1, 2), fit_weights(dev, 0, 2)};
    const auto count = static_cast<double>(dev.size());
    double before = 0;
    double gain = 0;
    double squared_gain = 0;
    for (std::size_t at = 0; at < dev.size(); ++at) {
        const double alone = precision_of(dev[at], {.weights = sparse_alone});
        const double change = precision_of(dev[at], from_other_half[at % 2]) - alone;
        before += alone / count;
        gain += change / count;
        squared_gain += change * change / count;
    }
    // The standard error that the mean change would have if fusion made no difference.
    const double error = std::sqrt(squared_gain / count);

    Fusion fusion = fit_weights(dev, 0, 1);
    std::vector<HeldOut> held_out(dev.size());
    std::ranges::transform(dev, held_out.begin(), [&](const FusionExample& one) { return result_of(one, fusion); });
    fusion.decision = Decision::fit(sparse.decision().task, held_out);
    fusion.fingerprint = sparse.fingerprint();
    fusion.title = sparse.card().title;
    fusion.recommended = gain > 2 * error;
    return {fusion, std::format("fusion takes R-precision from {:.2f} to {:.2f}, give or take {:.2f}, so it is {}",
                                100 * before, 100 * (before + gain), 200 * error,
                                fusion.recommended ? "recommended" : "not recommended")};
}

}  // namespace pandect
