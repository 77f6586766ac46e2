#include "model/piece_trial.h"

#include <cmath>

#include "methods/folds.h"
#include "methods/registry.h"
#include "model/recognition.h"

namespace pandect {
namespace {

/// The share of a document's words that no other document has, as the mean of a sample.
double share_of_new_words(Inputs texts, const Vectorizer& vectorizer) {
    constexpr std::size_t sample_size = 300;
    double sum = 0;
    double count = 0;
    for (std::size_t row = 0; row < texts.size(); row += texts.size() / sample_size + 1, ++count) {
        const Recognition seen = recognise(vectorizer.split(texts[row]), vectorizer);
        sum += (seen.words - seen.known) / std::max(1.0, static_cast<double>(seen.words));
    }
    return sum / count;
}

/// Each held-out document's R-precision under a plain SVM, in an order that the features do not change.
std::vector<double> held_out_precisions(const LabelledTexts& corpus, const FeatureOptions& options,
                                        const Workers& workers) {
    constexpr std::size_t enough_held_out = 1000;
    const Schema schema{Vectorizer::fit(corpus.inputs(), options, workers, corpus.copies),
                        LabelTable::build(corpus.labels, {})};
    const SparseRows features = schema.vectorizer.transform(corpus.inputs(), workers);
    const IdLists labels = schema.labels.number(corpus.labels);
    const Ids rows = first_ids(corpus.size());
    const TrainingSet data{schema, features, labels, rows, corpus.inputs(), nullptr, corpus.copies};
    const Method& svm = find_method("svm");
    std::vector<double> precisions;
    for (const Fold& fold : plan_folds(data, enough_held_out, 0)) {
        const auto scorer = svm.load(svm.train(data.only(fold.rest), {{"passes", "6"}}, workers).scorer, schema);
        for (const HeldOut& held : score_rows(*scorer, schema.vectorizer, data.texts, labels, fold.held_out, workers))
            precisions.push_back(r_precision({&held, 1}));
    }
    return precisions;
}

}  // namespace

bool pieces_help(const LabelledTexts& training, const Schema& plain, const FeatureOptions& options,
                 const Workers& workers) {
    // Where nearly every word is known, pieces have little to add, and the trial would only cost time.
    constexpr double fewest_new_words = 0.03;
    constexpr std::size_t fewest_documents = 100;
    constexpr std::size_t most_documents = 5000;
    if (training.inputs().are_features() || training.size() < fewest_documents) return false;
    if (share_of_new_words(training.inputs(), plain.vectorizer) < fewest_new_words) return false;

    Ids rows = first_ids(training.size());
    Random(0).shuffle(rows);
    rows.resize(std::min(rows.size(), most_documents));
    std::ranges::sort(rows);
    const LabelledTexts sample = select_documents(training, rows);
    FeatureOptions tried = options;
    tried.may_be_empty = true;
    const std::vector<double> without = held_out_precisions(sample, tried, workers);
    tried.piece_letters = tried_piece_letters;
    const std::vector<double> with = held_out_precisions(sample, tried, workers);

    double gain = 0;
    double squared_gain = 0;
    for (std::size_t at = 0; at < with.size(); ++at) {
        gain += with[at] - without[at];
        squared_gain += (with[at] - without[at]) * (with[at] - without[at]);
    }
    // Twice the standard error that the gain would have if pieces made no difference.
    return gain > 2 * std::sqrt(squared_gain);
}

}  // namespace pandect
