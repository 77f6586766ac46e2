#include "methods/few/few_scorer.h"

#include <numeric>

#include "base/flat.h"
#include "features/meaning.h"
#include "methods/linear/weight_matrices.h"
#include "solver/softmax.h"

namespace pandect {
namespace {

class FewScorer final : public SerialScorer {
public:
    FewScorer(const stored::Few& packed, const Schema& schema, std::shared_ptr<const WordVectors> vectors)
        : schema_(schema),
          words_(std::array{packed.words()}, schema.vectorizer.feature_count()),
          vectors_(std::move(vectors)),
          meanings_(copy_of(packed.meanings())),
          mentions_(schema),
          root_weights_(copy_of(packed.root_weights())),
          name_words_(packed.name_words()),
          name_phrase_(packed.name_phrase()),
          name_cited_(packed.name_cited()),
          offsets_(copy_of(packed.offsets())),
          takes_any_text_(packed.takes_any_text()) {
        constexpr std::string_view part = "weights";
        const Id outputs = words_.outputs(0);
        require_intact(outputs == schema.labels.size() || outputs == schema.labels.size() + 1, part);
        require_intact(meanings_.size() == (vectors_ ? std::uint64_t{outputs} * meaning_size : 0), part);
        require_intact(root_weights_.size() == mentions_.root_count() && packed.odds()->size() == odds_.size(), part);
        require_intact(offsets_.size() == schema.labels.size(), part);
        std::ranges::copy(view_of(packed.odds()), odds_.begin());
        for (const std::vector<float>& numbers :
             {meanings_,
              root_weights_,
              offsets_,
              {name_words_, name_phrase_, name_cited_, odds_[0], odds_[1], odds_[2]}}) {
            require_intact(std::ranges::all_of(numbers, is_moderate), part);
        }
        require_intact(std::ranges::all_of(root_weights_, [](float weight) { return weight > 1e-12F; }), part);
    }

    Margins score_one(const Document& document, const Wanted& /*wanted*/) const override {
        const SparseVector features = unit_features(document.features);
        std::vector<float> scores = WeightMatrices::Reading(words_, features).margins(0);
        if (vectors_) {
            const WeighedWords weighed(document.words, schema_.vectorizer, *vectors_);
            for (Id output = 0; output < scores.size(); ++output)
                scores[output] += meaning_of(output).dot(weighed.meaning());
        }
        for (Id label = 0; const auto& strength : mentions_.strengths(mentions_.find(document.words), root_weights_))
            scores[label++] += gain_of(strength);
        for (float& score : scores) score = bounded_margin(score);
        return margins_of_scores(scores, odds_, offsets_);
    }

    std::vector<TermWeights> explain(const Document& document, IdSpan labels) const override {
        const Words& words = document.words;
        const SparseVector features = unit_features(document.features);
        const Mentions::Found found = mentions_.find(words);
        const auto strengths = mentions_.strengths(found, root_weights_);
        std::vector<TermWeights> terms;
        for (const Id label : labels) {
            terms.push_back(as_terms(words_.contributions(features, 0, label), schema_.vectorizer));
            if (const Id name = strengths[label].name; name != no_id)
                mentions_.credit(name, gain_of(strengths[label]), found, root_weights_, words, terms.back());
        }
        if (vectors_) {
            WeighedWords(words, schema_.vectorizer, *vectors_).for_each_part(words, [&](Id place, const Meaning& part) {
                for (std::size_t at = 0; at < labels.size(); ++at)
                    terms[at].push_back({words[place], meaning_of(labels[at]).dot(part)});
            });
        }
        for (TermWeights& own : terms) {
            for (TermWeight& term : own) term.weight *= (odds_[0] + odds_[1]) / usual_slope;
        }
        return terms;
    }

    bool vouches_for(const Words& words) const override {
        return takes_any_text_ && has_grounds(words, mentions_, vectors_.get());
    }

private:
    Eigen::Map<const Meaning> meaning_of(Id output) const {
        return {&meanings_[std::size_t{output} * meaning_size], meaning_size};
    }

    float gain_of(const Mentions::Strength& strength) const {
        return name_words_ * strength.words + name_phrase_ * strength.phrase + name_cited_ * strength.cited;
    }

    const Schema& schema_;
    WeightMatrices words_;
    std::shared_ptr<const WordVectors> vectors_;
    std::vector<float> meanings_;
    Mentions mentions_;
    std::vector<float> root_weights_;
    float name_words_;
    float name_phrase_;
    float name_cited_;
    OddsWeights odds_{};
    std::vector<float> offsets_;
    bool takes_any_text_;
};

}  // namespace

std::vector<OddsWeights> odds_inputs(std::span<const float> scores) {
    std::vector<float> shares(scores.begin(), scores.end());
    softmax(shares);
    const double mean = std::accumulate(scores.begin(), scores.end(), 0.0) / static_cast<double>(scores.size());
    std::vector<OddsWeights> inputs(scores.size());
    for (std::size_t at = 0; at < scores.size(); ++at)
        inputs[at] = {static_cast<float>(scores[at] - mean), static_cast<float>(log_odds_of(shares[at])), 1};
    return inputs;
}

double log_odds_from(const OddsWeights& inputs, const OddsWeights& odds) {
    return std::inner_product(odds.begin(), odds.end(), inputs.begin(), 0.0);
}

Margins margins_of_scores(std::span<const float> scores, const OddsWeights& odds, std::span<const float> offsets) {
    const std::vector<OddsWeights> inputs = odds_inputs(scores);
    Margins margins(offsets.size());
    for (Id label = 0; label < offsets.size(); ++label) {
        const double log_odds = log_odds_from(inputs[label], odds) + offsets[label];
        margins[label] = {label, margin_of_log_odds(bounded_margin(log_odds))};
    }
    return margins;
}

bool has_grounds(const Words& words, const Mentions& mentions, const WordVectors* vectors) {
    WordVectors::Tally tally;
    if (vectors != nullptr) vectors->tally(words, tally);
    return 2 * tally.whole > tally.words || !mentions.find(words).roots.empty();
}

SparseVector unit_features(SparseRow features) {
    SparseVector unit(features.begin(), features.end());
    set_norm(unit, 1);
    return unit;
}

std::unique_ptr<Scorer> load_few(const stored::Few& packed, const Schema& schema,
                                 std::shared_ptr<const WordVectors> vectors) {
    if (!packed.vectors()->empty()) vectors = std::make_shared<WordVectors>(view_of(packed.vectors()));
    return std::make_unique<FewScorer>(packed, schema, std::move(vectors));
}

}  // namespace pandect
