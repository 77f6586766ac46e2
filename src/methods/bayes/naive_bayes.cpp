#include "methods/bayes/naive_bayes.h"

#include <cmath>

#include "base/flat.h"
#include "methods/stored_rows.h"
#include "naive_bayes_generated.h"

namespace pandect {
namespace {

constexpr std::string_view part = "word counts";

/// Stands in for a smoothing of 0, under which one unseen word would rule a label out, and most texts every label.
constexpr double least_smoothing = 1e-10;

class NaiveBayesScorer final : public SerialScorer {
public:
    NaiveBayesScorer(const stored::NaiveBayes& packed, const Vectorizer& vectorizer)
        : smoothing_(std::max<double>(packed.smoothing(), least_smoothing)),
          sums_(unpack_rows(*packed.sums(), packed.label_documents()->size())),
          vectorizer_(vectorizer) {
        require_intact(sums_.size() == vectorizer.feature_count(), part);
        std::vector<double> totals(packed.label_documents()->size(), smoothing_ * vectorizer.feature_count());
        lifts_.reserve(sums_.items().size());
        for (const auto [label, sum] : sums_.items()) {
            totals[label] += sum;
            lifts_.push_back(std::log1p(sum / smoothing_));
        }
        for (std::size_t label = 0; const float documents : view_of(packed.label_documents())) {
            require_intact(documents >= 0 && is_moderate(documents), part);
            // A label can lack documents in a fold. It would otherwise find every word as likely as any other.
            priors_.push_back(documents > 0 ? std::log(double{documents}) : -1e30);
            unseen_.push_back(std::log(smoothing_ / totals[label++]));
        }
    }

    Margins score_one(const Document& document, const Wanted& /*wanted*/) const override {
        const std::vector<double> joint = log_probabilities(document.features);
        const double best = std::ranges::max(joint);
        std::vector<float> margins(joint.size());
        std::ranges::transform(joint, margins.begin(), [&](double own) { return -damped(best - own); });
        return in_label_order(margins);
    }

    /// Each word's part in the label's lead over its best rival.
    std::vector<TermWeights> explain(const Document& document, IdSpan labels) const override {
        const std::vector<double> joint = log_probabilities(document.features);
        std::vector<TermWeights> terms(labels.size());
        for (std::size_t at = 0; at < labels.size(); ++at) {
            const Id label = labels[at];
            if (label >= joint.size() || joint.size() < 2) continue;
            Id rival = label == 0 ? 1 : 0;
            for (Id other = 0; other < joint.size(); ++other) {
                if (other != label && joint[other] > joint[rival]) rival = other;
            }
            const double gap = std::max(std::abs(joint[label] - joint[rival]), 1e-6);
            for (const auto [feature, value] : document.features) {
                const double lead = value * (log_likelihood(feature, label) - log_likelihood(feature, rival));
                terms[at].push_back({vectorizer_.term(feature), bounded_margin(lead * damped(gap) / gap)});
            }
        }
        return terms;
    }

private:
    static float damped(double gap) { return static_cast<float>(std::log1p(gap) / usual_slope); }

    double lift_of(const Entry& sum) const { return lifts_[static_cast<std::size_t>(&sum - sums_.items().data())]; }

    double log_likelihood(Id feature, Id label) const {
        const SparseRow sums = sums_[feature];
        const auto found = std::ranges::find(sums, label, &Entry::index);
        return unseen_[label] + (found == sums.end() ? 0 : lift_of(*found));
    }

    std::vector<double> log_probabilities(SparseRow features) const {
        std::vector<double> joint = priors_;
        double length = 0;
        for (const auto [feature, value] : features) {
            length += value;
            for (const Entry& sum : sums_[feature]) joint[sum.index] += value * lift_of(sum);
        }
        for (std::size_t label = 0; label < joint.size(); ++label) joint[label] += length * unseen_[label];
        return joint;
    }

    double smoothing_;
    SparseRows sums_;
    std::vector<double> lifts_;   ///< For each sum, how far its word's log-likelihood lies above an unseen one's.
    std::vector<double> unseen_;  ///< The log-likelihood of a word that the label's documents lack.
    std::vector<double> priors_;
    const Vectorizer& vectorizer_;
};

}  // namespace

void check_naive_bayes(const CorpusShape& corpus, const Settings& /*settings*/) {
    corpus.require_single_label("naive-bayes");
}

Fitted train_naive_bayes(const TrainingSet& data, const Settings& settings, const Workers& /*workers*/) {
    const NaiveBayesOptions options(settings);
    const Id labels = data.schema.labels.trained_count();
    const IdLists rows_of = invert(data.labels, data.rows, labels);
    std::vector<float> documents(labels);
    SparseRows by_label;
    SparseSum sum;
    for (Id label = 0; label < labels; ++label) {
        for (const Id row : rows_of[label]) {
            documents[label] += data.importance(row);
            for (const auto [feature, value] : data.features[row]) sum.add(feature, value * data.importance(row));
        }
        by_label.push_back(sum.take());
    }
    flatbuffers::FlatBufferBuilder builder;
    const auto sums =
        pack_rows(builder, transpose(by_label, first_ids(labels), data.schema.vectorizer.feature_count()));
    return {finish_buffer(builder, stored::CreateNaiveBayesDirect(builder, options.smoothing, &documents, sums))};
}

std::unique_ptr<Scorer> load_naive_bayes(ByteView bytes, const Schema& schema) {
    const auto& root = verified_root<stored::NaiveBayes>(bytes, part);
    require_intact(!root.label_documents()->empty() && root.label_documents()->size() <= schema.labels.size(), part);
    require_intact(is_moderate(root.smoothing()), part);
    return std::make_unique<NaiveBayesScorer>(root, schema.vectorizer);
}

}  // namespace pandect
