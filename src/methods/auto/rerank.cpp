#include <algorithm>
#include <cmath>

#include "base/flat.h"
#include "base/strings.h"
#include "methods/auto/auto.h"
#include "methods/auto/candidates.h"
#include "methods/auto/network.h"
#include "methods/few/few_scorer.h"
#include "methods/registry.h"

namespace pandect {
namespace {

constexpr std::string_view part = "re-ranker";

class Reranker final : public Scorer {
public:
    Reranker(const Schema& schema, std::unique_ptr<Scorer> first_stage, LabelHistory history,
             std::vector<Network> networks)
        : names_(schema),
          first_stage_(std::move(first_stage)),
          history_(std::move(history)),
          networks_(std::move(networks)),
          witnesses_{schema, names_, *first_stage_, history_} {}

    std::vector<Margins> score_batch(Batch documents, const Wanted& /*wanted*/) const override {
        std::vector<Margins> margins;
        for (const std::vector<Candidate>& candidates : find_candidates(documents, witnesses_))
            margins.push_back(rerank(candidates, networks_));
        return margins;
    }

    std::size_t batch_size() const override { return std::max(first_stage_->batch_size(), candidate_batch); }

    /// The first stage's own terms, and for the label's name, what the score would lose without it.
    std::vector<TermWeights> explain(const Document& document, IdSpan labels) const override {
        std::vector<TermWeights> terms = first_stage_->explain(document, labels);
        const std::vector<Candidate> all = std::move(find_candidates({&document, 1}, witnesses_).front());
        for (std::size_t at = 0; at < labels.size(); ++at) {
            const auto candidate = std::ranges::find(all, labels[at], &Candidate::label);
            if (candidate == all.end() || candidate->name == no_id) continue;
            const std::vector<float> margins =
                mean_margins(networks_, std::array{candidate->clues, without_name(candidate->clues)});
            const float gain = margins[0] - margins[1];
            if (gain > 0) names_.share_among_words(candidate->name, gain, document.words, terms[at]);
        }
        return terms;
    }

private:
    NameIndex names_;
    std::unique_ptr<Scorer> first_stage_;
    LabelHistory history_;
    std::vector<Network> networks_;
    Witnesses witnesses_;
};

Ids stored_clues(const stored::Auto& root) {
    constexpr std::size_t unnamed_clues = 46;
    if (root.clues() == nullptr) return first_ids(unnamed_clues);
    const std::vector<std::string_view> known = tokens_of(clue::names, ", ");
    Ids clues;
    for (const std::string_view name : tokens_of(root.clues()->string_view(), ", ")) {
        const auto found = std::ranges::find(known, name);
        if (found == known.end()) throw Error("the model needs a clue that this release lacks; update Pandect");
        clues.push_back(static_cast<Id>(found - known.begin()));
    }
    return clues;
}

}  // namespace

std::unique_ptr<Scorer> load_auto(ByteView bytes, const Schema& schema) { return load_auto_with(bytes, schema, {}); }

std::unique_ptr<Scorer> load_auto_with(ByteView bytes, const Schema& schema, const Accelerator& accelerate) {
    constexpr std::size_t most_networks = 16;
    constexpr float largest_parameter = 1e4F;
    const auto& root = verified_root<stored::Auto>(bytes, part);
    if (root.few() != nullptr && accelerate) throw Error("a model that learned from few examples runs only on the CPU");
    if (root.few() != nullptr) return load_few(*root.few(), schema);
    require_intact(root.first_stage_method() != nullptr && root.history() != nullptr && root.networks() != nullptr,
                   part);
    const Method& first_stage = find_method(root.first_stage_method()->string_view());
    require_intact(first_stage.load != load_auto, part);
    require_intact(!root.networks()->empty() && root.networks()->size() <= most_networks, part);

    const Ids clues = stored_clues(root);
    std::vector<Network> networks;
    for (const stored::Network* packed : *root.networks()) {
        const auto& parameters =
            networks.emplace_back(Network::on_clues(view_of(packed->parameters()), clues)).parameters;
        require_intact(std::ranges::all_of(parameters, [](float value) { return std::abs(value) < largest_parameter; }),
                       part);
    }
    const ByteView stored = view_of(root.first_stage());
    std::unique_ptr<Scorer> scorer = first_stage.load(stored, schema);
    if (accelerate) scorer = accelerate(std::move(scorer), first_stage.name, stored, schema);
    return std::make_unique<Reranker>(schema, std::move(scorer), unpack_history(*root.history(), schema.labels.size()),
                                      std::move(networks));
}

}  // namespace pandect
