#include <algorithm>
#include <cmath>

#include "base/flat.h"
#include "methods/auto/auto.h"
#include "methods/auto/candidates.h"
#include "methods/auto/network.h"
#include "methods/registry.h"

namespace pandect {
namespace {

constexpr std::string_view part = "re-ranker";

class Reranker final : public Scorer {
public:
    Reranker(const Schema& schema, std::unique_ptr<Scorer> first_stage, LabelHistory history,
             std::vector<Network> networks)
        : schema_(schema),
          names_(schema),
          first_stage_(std::move(first_stage)),
          history_(std::move(history)),
          networks_(std::move(networks)) {}

    std::vector<ScoredLabel> score(const Document& document) const override {
        std::vector<ScoredLabel> labels;
        for (const Candidate& candidate : candidates(document))
            labels.push_back({candidate.label, margin(candidate.clues)});
        return labels;
    }

    /// The first stage's own terms, and for the label's name, what the score would lose without it.
    std::vector<TermWeights> explain(const Document& document, IdSpan labels) const override {
        std::vector<TermWeights> terms = first_stage_->explain(document, labels);
        const std::vector<Candidate> all = candidates(document);
        for (std::size_t at = 0; at < labels.size(); ++at) {
            const auto candidate = std::ranges::find(all, labels[at], &Candidate::label);
            if (candidate == all.end() || candidate->name == no_id) continue;
            const float gain = margin(candidate->clues) - margin(without_name(candidate->clues));
            if (gain > 0) names_.share_among_words(candidate->name, gain, document.words, terms[at]);
        }
        return terms;
    }

private:
    std::vector<Candidate> candidates(const Document& document) const {
        return find_candidates(document, {schema_, names_, *first_stage_, history_});
    }

    float margin(const Clues& clues) const { return mean_margin(networks_, clues); }

    const Schema& schema_;
    NameIndex names_;
    std::unique_ptr<Scorer> first_stage_;
    LabelHistory history_;
    std::vector<Network> networks_;
};

}  // namespace

std::unique_ptr<Scorer> load_auto(ByteView bytes, const Schema& schema) {
    constexpr std::size_t most_networks = 16;
    constexpr float largest_parameter = 1e4F;
    const auto& root = verified_root<stored::Auto>(bytes, part);
    const Method& first_stage = find_method(root.first_stage_method()->string_view());
    require_intact(first_stage.load != load_auto, part);
    require_intact(!root.networks()->empty() && root.networks()->size() <= most_networks, part);

    std::vector<Network> networks;
    for (const stored::Network* packed : *root.networks()) {
        const auto& parameters = networks.emplace_back(copy_of(packed->parameters())).parameters;
        require_intact(parameters.size() == Network::parameter_count, part);
        require_intact(std::ranges::all_of(parameters, [](float value) { return std::abs(value) < largest_parameter; }),
                       part);
    }
    return std::make_unique<Reranker>(schema, first_stage.load(view_of(root.first_stage()), schema),
                                      unpack_history(*root.history(), schema.labels.size()), std::move(networks));
}

}  // namespace pandect
