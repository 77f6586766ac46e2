#include "model/teaching/later_pupil.h"

#include "base/error.h"

namespace pandect {
namespace {

Vectorizer with_new_words(const Model& parent, Inputs texts, std::size_t names, const VocabularyLimits& limits,
                          const Workers& workers) {
    const Vectorizer& earlier = parent.vectorizer();
    std::vector<Input> documents;
    std::vector<Input> of_names;
    for (std::size_t row = 0; row < texts.size(); ++row)
        (row + names < texts.size() ? documents : of_names).push_back(texts[row]);
    VocabularyLimits any = limits;
    any.min_df = 1;
    const auto is_caught = [&](std::string_view term) {
        // A word that the parent holds is no excluded name, whatever the sieve says.
        bool caught = false;
        for_each_word(term, [&](std::string_view word) {
            caught |=
                earlier.blocks().front().vocabulary.terms.find(word) == no_id && parent.card().excluded.catches(word);
        });
        return caught;
    };
    return earlier.without(limits.excluded)
        .extended(earlier.refitted(documents, limits, workers, CopyGroups::find(documents, workers)), is_caught)
        .extended(earlier.refitted(of_names, any, {}, {}));
}

Decision renumbered(Decision decision, const EarlierMargins& earlier, Id labels) {
    if (!decision.typicality) return decision;
    for (std::vector<float>* usual :
         {&decision.typicality->usual_least_strangeness, &decision.typicality->usual_mean_strangeness}) {
        std::vector<float> later(labels + 1, usual->back());
        for (Id label = 0; label < labels; ++label)
            later[label] = (*usual)[std::min<std::size_t>(earlier.earlier_label(label), usual->size() - 1)];
        *usual = std::move(later);
    }
    return decision;
}

/// A later vectorizer has an earlier one's terms first in each block.
Id later_feature(Id feature, const Vectorizer& earlier, const Vectorizer& later) {
    Id shift = 0;
    for (Id block = 0, end = 0; feature >= (end += earlier.blocks()[block].vocabulary.terms.size()); ++block)
        shift += later.blocks()[block].vocabulary.terms.size() - earlier.blocks()[block].vocabulary.terms.size();
    return feature + shift;
}

}  // namespace

Parent::Parent(Bytes unpacked) : content(std::move(unpacked)), model(model_content(content)) {
    if (model.neural() != nullptr) throw Error("a neural network cannot be improved without its training data");
    if (model.reads_passages()) throw Error("a model of passages cannot be improved without its training data");
    if (model.vectorizer().weighting() == Weighting::given)
        throw Error("a model of numbered features cannot be improved without its training data");
}

LaterPupil::LaterPupil(std::shared_ptr<const Parent> parent, LabelTable labels, Inputs texts, std::size_t names,
                       const VocabularyLimits& limits, const Workers& workers)
    : parent_(std::move(parent)),
      schema_{with_new_words(parent_->model, texts, names, limits, workers), std::move(labels)},
      earlier_(parent_->model, schema_.labels),
      decision_(renumbered(parent_->model.decision(), earlier_, schema_.labels.size())),
      workers_{.threads = workers.threads},
      pile_(texts.size()) {
    workers.for_each("Classifying", texts.size(), [&](std::size_t row, unsigned) {
        const Words words = schema_.vectorizer.split(texts[row]);
        pile_[row] = {amendment_features(words, schema_.vectorizer), earlier_.of(words), judge(decision_).read(words)};
        pile_[row].impression.is_vouched_for = parent_->model.scorer().vouches_for(words);
    });
}

void LaterPupil::learn(std::span<const Verdict> verdicts) {
    scorer_ = nullptr;
    amendment_.emplace(fit_corrections(pile_, verdicts, earlier_, decision_, schema_, workers_), feature_count());
}

Prediction LaterPupil::answer(Id row, const Query& query, Recalibration recalibration) const {
    const SparseVector lifts = amendment_->lifts(pile_[row].features);
    Impression impression = pile_[row].impression;
    impression.is_vouched_for |= Amendment::vouches(lifts);
    return judge(recalibrated(decision_, recalibration))
        .decide(impression, [&] { return earlier_.lifted(pile_[row].margins, lifts); }, query);
}

Prediction LaterPupil::classify(std::string_view utf8, const Query& query, Recalibration recalibration) {
    if (!scorer_) scorer_ = amended_scorer(parent_->model, schema_, *amendment_);
    return judge(recalibrated(decision_, recalibration)).classify(utf8, query);
}

ModelParts LaterPupil::parts(const ExcludedWords& excluded) const {
    const Model& parent = parent_->model;
    AmendedParts own{parent_->content, amendment_->weights()};
    if (parent.method() == amended_method) {
        AmendedParts before =
            AmendedParts::unpack(stored_scorer(parent_->content), parent.labels(), parent.vectorizer());
        own = {std::move(before.base), {}};
        SparseSum sum;
        for (Id label = 0; label < labels().size(); ++label) {
            for (const auto [feature, weight] : amendment_->weights()[label]) sum.add(feature, weight);
            const Id earlier = earlier_.earlier_label(label);
            for (const auto [feature, weight] : earlier == no_id ? SparseRow() : before.weights[earlier])
                sum.add(later_feature(feature, parent.vectorizer(), schema_.vectorizer), weight);
            own.weights.push_back(sum.take());
        }
    }
    own.base = with_card(own.base, {}, excluded);
    return {{}, schema_, std::string(amended_method), own.pack(), decision_, parent.strangeness_limit()};
}

}  // namespace pandect
