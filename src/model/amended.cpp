#include "model/amended.h"

#include <cmath>

#include "amended_generated.h"
#include "base/flat.h"
#include "methods/stored_rows.h"
#include "model_generated.h"

namespace pandect {
namespace {

class AmendedScorer final : public SerialScorer {
public:
    AmendedScorer(const Model& earlier, const Schema& schema, Amendment amendment,
                  std::unique_ptr<const Model> owned = nullptr)
        : owned_(std::move(owned)),
          earlier_(earlier),
          schema_(schema),
          margins_(earlier, schema.labels),
          amendment_(std::move(amendment)) {}

    Margins score_one(const Document& document, const Wanted& /*wanted*/) const override {
        return margins_.lifted(margins_.of(document.words), lifts_of(document.words));
    }

    std::vector<TermWeights> explain(const Document& document, IdSpan labels) const override {
        Ids known;
        for (const Id label : labels) known.push_back(margins_.earlier_label(label));
        std::erase(known, no_id);
        const SparseVector earlier_features = earlier_.vectorizer().transform(document.words);
        std::vector<TermWeights> earlier_terms = earlier_.scorer().explain({document.words, earlier_features}, known);

        const SparseVector features = amendment_features(document.words, schema_.vectorizer);
        std::vector<TermWeights> terms;
        for (std::size_t next = 0; const Id label : labels) {
            TermWeights& own = terms.emplace_back();
            if (margins_.earlier_label(label) != no_id) own = std::move(earlier_terms[next++]);
            for (const auto [feature, weight] : amendment_.weights()[label]) {
                const auto found = std::ranges::lower_bound(features, feature, {}, &Entry::index);
                if (found != features.end() && found->index == feature)
                    own.push_back({schema_.vectorizer.term(feature), weight * found->value});
            }
        }
        return terms;
    }

    SparseVector features_of(const Words& /*words*/, const Vectorizer& /*vectorizer*/) const override { return {}; }

    bool vouches_for(const Words& words) const override {
        return earlier_.scorer().vouches_for(words) || Amendment::vouches(lifts_of(words));
    }

    bool keeps_documents() const override { return earlier_.keeps_documents(); }

private:
    SparseVector lifts_of(const Words& words) const {
        return amendment_.lifts(amendment_features(words, schema_.vectorizer));
    }

    std::unique_ptr<const Model> owned_;
    const Model& earlier_;
    const Schema& schema_;
    EarlierMargins margins_;
    Amendment amendment_;
};

}  // namespace

SparseVector amendment_features(const Words& words, const Vectorizer& vectorizer) {
    SparseVector features = vectorizer.count(words);
    for (auto& [feature, value] : features) {
        const double idf = std::max(vectorizer.idf()[feature] - 1.0, 0.0) + 0.1;
        value = static_cast<float>(std::log(1.0 + value) * idf * std::sqrt(idf));
    }
    auto first = features.begin();
    for (Id end = 0; const FeatureBlock& block : vectorizer.blocks()) {
        const auto last = std::ranges::lower_bound(features, end += block.vocabulary.terms.size(), {}, &Entry::index);
        set_norm({first, last}, block.window.characters == 0 ? 1 : 0.7);
        first = last;
    }
    set_norm(features, 1);
    return features;
}

Amendment::Amendment(SparseRows weights, Id features)
    : by_label_(std::move(weights)), by_feature_(transpose(by_label_, first_ids(by_label_.size()), features)) {}

SparseVector Amendment::lifts(SparseRow features) const {
    thread_local SparseSum own_sums;
    SparseSum& sums = own_sums;
    for (const auto [feature, value] : features) {
        for (const auto [label, weight] : by_feature_[feature]) sums.add(label, value * weight);
    }
    return sums.take();
}

bool Amendment::vouches(SparseRow lifts) {
    constexpr float telling_lift = 0.4F;
    return std::ranges::any_of(lifts, [](const Entry& lift) { return lift.value >= telling_lift; });
}

EarlierMargins::EarlierMargins(const Model& earlier, const LabelTable& labels)
    : earlier_(earlier), earlier_of_(labels.size(), no_id) {
    for (Id label = 0; label < earlier.labels().size(); ++label) {
        later_of_.push_back(labels.find(earlier.labels().id(label)));
        require_intact(later_of_.back() != no_id, "labels");
        earlier_of_[later_of_.back()] = label;
    }
}

SparseVector EarlierMargins::of(const Words& words) const {
    constexpr std::size_t enough_labels = 100;
    const Scorer& scorer = earlier_.scorer();
    Margins own = scorer.score({words, scorer.features_of(words, earlier_.vectorizer())}, {enough_labels});
    keep_best(own, enough_labels);
    SparseVector margins;
    for (const auto [label, margin] : own) margins.push_back({later_of_[label], margin});
    std::ranges::sort(margins, {}, &Entry::index);
    return margins;
}

Margins EarlierMargins::lifted(SparseRow margins, SparseRow lifts) const {
    Margins all;
    for (const auto [label, margin] : margins) all.push_back({label, margin});
    for (const auto [label, lift] : lifts) {
        const auto found = std::ranges::lower_bound(margins, label, {}, &Entry::index);
        if (found != margins.end() && found->index == label) {
            float& own = all[static_cast<std::size_t>(found - margins.begin())].score;
            own = bounded_margin(own + lift);
        } else if (lift > 0) {
            all.push_back({label, bounded_margin(unlisted(label) + lift)});
        }
    }
    return all;
}

std::unique_ptr<Scorer> amended_scorer(const Model& earlier, const Schema& schema, Amendment amendment) {
    return std::make_unique<AmendedScorer>(earlier, schema, std::move(amendment));
}

Bytes AmendedParts::pack() const {
    flatbuffers::FlatBufferBuilder builder;
    const auto rows = pack_rows(builder, weights);
    return finish_buffer(builder, stored::CreateAmendedDirect(builder, &base, rows));
}

AmendedParts AmendedParts::unpack(ByteView scorer, const LabelTable& labels, const Vectorizer& vectorizer) {
    const auto& root = verified_root<stored::Amended>(scorer, "corrections");
    AmendedParts parts{copy_of(root.base()), unpack_rows(*root.weights(), vectorizer.feature_count(), -1e10F)};
    require_intact(parts.weights.size() == labels.size(), "corrections");
    return parts;
}

std::unique_ptr<Scorer> load_amended(ByteView bytes, const Schema& schema) {
    AmendedParts parts = AmendedParts::unpack(bytes, schema.labels, schema.vectorizer);
    require_intact(verified_root<stored::Model>(parts.base, "layout").method()->string_view() != amended_method,
                   "corrections");
    auto base = std::make_unique<const Model>(parts.base);
    const Model& earlier = *base;
    require_intact(earlier.neural() == nullptr && earlier.vectorizer().weighting() != Weighting::given &&
                       schema.vectorizer.weighting() != Weighting::given,
                   "corrections");
    Amendment amendment(std::move(parts.weights), schema.vectorizer.feature_count());
    return std::make_unique<AmendedScorer>(earlier, schema, std::move(amendment), std::move(base));
}

}  // namespace pandect
