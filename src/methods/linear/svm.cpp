#include "methods/linear/svm.h"

#include <algorithm>

#include "base/flat.h"
#include "methods/linear/pack_weights.h"
#include "methods/linear/siblings.h"
#include "methods/linear/weight_matrix.h"

namespace pandect {
namespace {

/// The file grows with the labels, so the cut does too. A few dozen labels keep nearly every weight.
float default_cut(Id labels) { return 0.05F * std::min(1.0F, static_cast<float>(labels) / 2000); }

/// Eight passes come within about 1% of the optimum on a large corpus. A small one can afford to converge.
std::uint32_t default_passes(const TrainingSet& data) {
    constexpr double affordable_visits = 3e8;
    const double visits_a_pass = static_cast<double>(data.rows.size()) * data.schema.labels.trained_count();
    return static_cast<std::uint32_t>(std::clamp(affordable_visits / visits_a_pass, 8.0, 200.0));
}

class SvmScorer final : public Scorer {
public:
    SvmScorer(WeightMatrix weights, const Vectorizer& vectorizer)
        : weights_(std::move(weights)), vectorizer_(vectorizer) {}

    std::vector<ScoredLabel> score(const Document& document) const override {
        const std::vector<float> margins = weights_.margins(document.features);
        std::vector<ScoredLabel> labels(margins.size());
        for (Id label = 0; label < margins.size(); ++label) labels[label] = {label, margins[label]};
        return labels;
    }

    std::vector<TermWeights> explain(const Document& document, IdSpan labels) const override {
        std::vector<TermWeights> terms(labels.size());
        for (std::size_t at = 0; at < labels.size(); ++at) {
            if (labels[at] >= weights_.outputs()) continue;
            for (const auto [feature, part] : weights_.contributions(document.features, labels[at])) {
                terms[at].push_back({vectorizer_.term(feature), part});
            }
        }
        return terms;
    }

private:
    WeightMatrix weights_;
    const Vectorizer& vectorizer_;
};

}  // namespace

std::vector<Hyperplane> train_one_vs_rest(const TrainingSet& data, const SolverOptions& options, Seed seed,
                                          const Workers& workers) {
    const Id count = data.schema.labels.trained_count();
    const IdLists rows_of = invert(data.labels, data.rows, count);
    std::vector<Hyperplane> planes(count);
    std::vector<LaneGroup> groups((count + lane_count - 1) / lane_count);
    for (Id label = 0; label < count; ++label) {
        groups[label / lane_count].push_back({data.rows, rows_of[label], &planes[label]});
    }
    solve_groups(groups, data, options, seed, "Training labels", workers);
    return planes;
}

Fitted train_svm(const TrainingSet& data, const MethodSettings& settings, const Workers& workers) {
    const SolverOptions options =
        settings.solver({.max_passes = default_passes(data),
                         .prune = scaled_cut(default_cut(data.schema.labels.trained_count()), data)});
    const std::vector<Hyperplane> planes = train_one_vs_rest(data, options, settings.seed, workers);
    return {settings.pack(options.prune, [&](float cut) {
        flatbuffers::FlatBufferBuilder builder;
        return finish_buffer(builder, pack_weights(builder, planes, cut));
    })};
}

std::unique_ptr<Scorer> load_svm(ByteView bytes, const Schema& schema) {
    WeightMatrix weights(verified_root<stored::Weights>(bytes, "weights"), schema.vectorizer.feature_count());
    require_intact(weights.outputs() <= schema.labels.size(), "weights");
    return std::make_unique<SvmScorer>(std::move(weights), schema.vectorizer);
}

}  // namespace pandect
