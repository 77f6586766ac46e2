#include "methods/linear/linear_scorer.h"

#include "base/flat.h"
#include "methods/duels.h"
#include "methods/linear/linear_weights.h"
#include "weights_generated.h"

namespace pandect {
namespace {

class LinearScorer final : public SerialScorer {
public:
    LinearScorer(LinearWeights weights, Id paired_labels, const Vectorizer& vectorizer)
        : weights_(std::move(weights)), paired_labels_(paired_labels), vectorizer_(vectorizer) {}

    Margins score_one(const Document& document, const Wanted& /*wanted*/) const override {
        const std::vector<float> margins = weights_.margins(document.features);
        return paired_labels_ == 0 ? in_label_order(margins) : decide_duels(margins, paired_labels_);
    }

    std::vector<float> score_labels(Batch parts, IdSpan labels, float absent) const override {
        if (paired_labels_ > 0) return Scorer::score_labels(parts, labels, absent);
        std::vector<SparseRow> rows;
        for (const Document& part : parts) rows.push_back(part.features);
        const IdSpan trained(labels.begin(), std::ranges::lower_bound(labels, weights_.outputs()));
        const std::vector<float> scored = weights_.margins(rows, trained);
        std::vector<float> margins(parts.size() * labels.size(), absent);
        for (std::size_t part = 0; part < parts.size(); ++part)
            std::copy_n(scored.data() + part * trained.size(), trained.size(), margins.data() + part * labels.size());
        return margins;
    }

    std::vector<TermWeights> explain(const Document& document, IdSpan labels) const override {
        std::vector<ClosestDuel> duels;
        if (paired_labels_ > 0) duels = closest_duels(weights_.margins(document.features), paired_labels_);
        std::vector<TermWeights> terms(labels.size());
        for (std::size_t at = 0; at < labels.size(); ++at) {
            if (labels[at] >= (duels.empty() ? weights_.outputs() : paired_labels_)) continue;
            const ClosestDuel output = duels.empty() ? ClosestDuel{labels[at]} : duels[labels[at]];
            terms[at] = as_terms(weights_.contributions(document.features, output.duel), vectorizer_);
            for (TermWeight& term : terms[at]) term.weight *= output.sign;
        }
        return terms;
    }

private:
    LinearWeights weights_;
    Id paired_labels_;
    const Vectorizer& vectorizer_;
};

}  // namespace

std::unique_ptr<Scorer> load_linear(ByteView bytes, const Schema& schema) {
    const auto& root = verified_root<stored::Weights>(bytes, "weights");
    LinearWeights weights(root, schema.vectorizer.feature_count());
    const Id paired = root.paired_labels();
    require_intact(paired == 0 ? weights.outputs() <= schema.labels.size()
                               : paired <= std::min(schema.labels.size(), most_paired_labels) &&
                                     weights.outputs() == duel_count(paired),
                   "weights");
    return std::make_unique<LinearScorer>(std::move(weights), paired, schema.vectorizer);
}

}  // namespace pandect
