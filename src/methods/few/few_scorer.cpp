#include "methods/few/few_scorer.h"

#include <numeric>

#include "base/flat.h"
#include "features/meaning.h"
#include "methods/linear/weight_matrices.h"
#include "solver/logistic.h"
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
          name_trust_(copy_of(packed.name_trust())),
          name_words_(packed.name_words()),
          name_phrase_(packed.name_phrase()),
          name_cited_(packed.name_cited()),
          offsets_(copy_of(packed.offsets())),
          untaught_(copy_of(packed.untaught())),
          name_meanings_(copy_of(packed.name_meanings())),
          takes_any_text_(packed.takes_any_text()) {
        constexpr std::string_view part = "weights";
        const Id outputs = words_.outputs(0);
        require_intact(outputs == schema.labels.size() || outputs == schema.labels.size() + 1, part);
        require_intact(meanings_.size() == (vectors_ ? std::uint64_t{outputs} * meaning_size : 0), part);
        require_intact(root_weights_.size() == mentions_.root_count() && packed.odds()->size() == odds_.size(), part);
        require_intact(offsets_.size() == schema.labels.size() && name_trust_.size() == offsets_.size(), part);
        require_intact(name_meanings_.size() == (vectors_ ? std::uint64_t{untaught_.size()} * meaning_size : 0), part);
        std::ranges::copy(view_of(packed.odds()), odds_.begin());
        for (const std::vector<float>& numbers :
             {meanings_,
              root_weights_,
              name_trust_,
              name_meanings_,
              offsets_,
              {name_words_, name_phrase_, name_cited_, odds_[0], odds_[1], odds_[2]}}) {
            require_intact(std::ranges::all_of(numbers, is_moderate), part);
        }
        require_intact(std::ranges::all_of(root_weights_, [](float weight) { return weight > 1e-12F; }), part);
    }

    Margins score_one(const Document& document, const Wanted& /*wanted*/) const override {
        const SparseVector features = unit_features(document.features);
        std::vector<float> scores = WeightMatrices::Reading(words_, features).margins(0);
        Meaning meaning;
        if (vectors_) {
            meaning = WeighedWords(document.words, schema_.vectorizer, *vectors_).meaning();
            for (Id output = 0; output < scores.size(); ++output)
                scores[output] += row_in(meanings_, output).dot(meaning);
        }
        const auto strengths = mentions_.strengths(mentions_.find(document.words), root_weights_);
        for (Id label = 0; label < strengths.size(); ++label) scores[label] += gain_of(label, strengths[label]);
        for (float& score : scores) score = bounded_margin(score);
        return unsure_without_grounds(margins_of_scores(scores, odds_, offsets_), [&](Id label) {
            const auto at = static_cast<Id>(std::ranges::find(untaught_, label) - untaught_.begin());
            if (at == untaught_.size()) return true;
            const auto likeness = vectors_ ? std::optional(row_in(name_meanings_, at).dot(meaning)) : std::nullopt;
            const float trust = name_trust_[label];
            return grounds_suffice(likeness, trust * strengths[label].words, trust * strengths[label].phrase);
        });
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
                mentions_.credit(name, gain_of(label, strengths[label]), found, root_weights_, words, terms.back());
        }
        if (vectors_) {
            WeighedWords(words, schema_.vectorizer, *vectors_).for_each_part(words, [&](Id place, const Meaning& part) {
                for (std::size_t at = 0; at < labels.size(); ++at)
                    terms[at].push_back({words[place], row_in(meanings_, labels[at]).dot(part)});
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
    static Eigen::Map<const Meaning> row_in(const std::vector<float>& meanings, Id row) {
        return {&meanings[std::size_t{row} * meaning_size], meaning_size};
    }

    float gain_of(Id label, const Mentions::Strength& strength) const {
        return name_trust_[label] *
               (name_words_ * strength.words + name_phrase_ * strength.phrase + name_cited_ * strength.cited);
    }

    const Schema& schema_;
    WeightMatrices words_;
    std::shared_ptr<const WordVectors> vectors_;
    std::vector<float> meanings_;
    Mentions mentions_;
    std::vector<float> root_weights_;
    std::vector<float> name_trust_;
    float name_words_;
    float name_phrase_;
    float name_cited_;
    OddsWeights odds_{};
    std::vector<float> offsets_;
    Ids untaught_;
    std::vector<float> name_meanings_;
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

bool grounds_suffice(std::optional<float> likeness, float name_words, float name_phrase) {
    constexpr float enough_likeness = 0.45F;
    return 2 * name_phrase + name_words + (likeness ? *likeness / enough_likeness : name_words) >= 1;
}

Margins unsure_without_grounds(Margins margins, const std::function<bool(Id label)>& is_grounded) {
    constexpr double highest = 0.45;
    const auto chance = [](float margin) {
        return logistic(static_cast<double>(usual_slope) * margin + usual_intercept);
    };
    const ScoredLabel best = std::ranges::min(margins, ranks_before);
    if (chance(best.score) <= highest || is_grounded(best.label)) return margins;
    for (ScoredLabel& label : margins)
        label.score =
            margin_of_log_odds(static_cast<float>(log_odds_of(chance(label.score) * highest / chance(best.score))));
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
