#include "methods/few/mix.h"

#include "solver/logistic_fit.h"
#include "solver/softmax.h"

namespace pandect::mix {
namespace {

using Curvature = Eigen::Matrix<double, count, count>;

/// Gaussian elimination in a fixed order, which Eigen's blocked solvers do not promise.
Weights solve(Curvature matrix, Weights right) {
    for (int pivot = 0; pivot < count; ++pivot) {
        for (int row = 0; row < count; ++row) {
            if (row == pivot) continue;
            const double factor = matrix(row, pivot) / matrix(pivot, pivot);
            matrix.row(row) -= factor * matrix.row(pivot);
            right[row] -= factor * right[pivot];
        }
    }
    return right.cwiseQuotient(matrix.diagonal());
}

/// Of the cross-entropy, where the right labels should have equal shares.
void add_derivatives(const Trial& trial, const Weights& weights, Weights& gradient, Curvature& curvature) {
    std::vector<float> shares = scores_of(trial.clues, weights);
    softmax(shares);
    Weights mean = Weights::Zero();
    for (std::size_t output = 0; output < shares.size(); ++output) {
        const Weights clues = trial.clues[output].cast<double>();
        mean += shares[output] * clues;
        curvature += (shares[output] * clues).lazyProduct(clues.transpose());
    }
    curvature -= mean.lazyProduct(mean.transpose());

    gradient += mean;
    for (const Id output : trial.right)
        gradient -= trial.clues[output].cast<double>() / static_cast<double>(trial.right.size());
}

}  // namespace

Weights usual_weights(const Situation& situation) {
    // Fitted on the piles that docs/accuracy.md lists: with no examples and with many, without a pile and with one.
    const Weights alone_few{12, 4.6, 1.5, 1, 0.8, 0, 0, 0};
    const Weights alone_many{9.8, 1.5, 0.7, 1.1, 0.3, 0, 0, 0};
    const Weights piled_few{3.8, -0.9, 1.2, 1, 0.65, 7.8, 4.9, 0.5};
    const Weights piled_many{6.4, 1.2, 0.8, 1, 0.1, 3.5, 2.3, 0.65};

    const auto [all_examples, pile, naming, lopsidedness, has_meanings] = situation;
    const double examples = all_examples * (1 - lopsidedness);
    const double taught = examples / (examples + 3);
    // In a small pile, a document would mostly find itself.
    const double piled = pile * pile / (pile * pile + 16);
    Weights weights = (1 - piled) * ((1 - taught) * alone_few + taught * alone_many) +
                      piled * ((1 - taught) * piled_few + taught * piled_many);
    weights[ridge] *= 1 - lopsidedness / 2;
    // Words alone give smaller and sparser cosines.
    if (!has_meanings) {
        weights[ridge] *= std::lerp(3.0, 1.6, taught);
        for (const Clue clue : {name_words, name_phrase, name_cited}) weights[clue] *= 1.7;
    }
    // Where titles name the label, documents that merely read alike say less.
    for (const Clue clue : {ridge, name_words, name_phrase}) weights[clue] *= 1 + 2 * naming * naming;
    for (const Clue clue : {name_meaning, pile_words, pile_meaning})
        weights[clue] *= std::max(1 - 1.3 * naming * naming, 0.2);
    return weights;
}

Weights fit_weights(std::span<const Trial> trials, const Situation& situation) {
    constexpr int steps = 4;
    constexpr double firmness = 40;
    constexpr double longest_step = 4;
    const Weights usual = usual_weights(situation);
    Weights pull = firmness / (usual.array().square() + 0.5);
    // Some kinds of document cite their own label, and others everything but that.
    pull[name_cited] = 1;
    // Examples of a few labels would only teach it to favour those.
    pull /= std::max(std::pow(1 - situation.lopsidedness, 2), 1e-6);
    Weights weights = usual;
    for (int step = 0; step < steps; ++step) {
        Weights gradient = pull.cwiseProduct(weights - usual);
        Curvature curvature = pull.asDiagonal();
        for (const Trial& trial : trials) add_derivatives(trial, weights, gradient, curvature);
        const Weights move = solve(curvature, gradient);
        weights -= move / std::max(1.0, move.cwiseAbs().maxCoeff() / longest_step);
    }
    // An example that is left out counts against its own label. That must never turn what examples teach upside down.
    weights[ridge] = std::max(weights[ridge], usual[ridge] / 2);
    return weights;
}

OddsWeights fit_odds(std::span<const Trial> trials, const Weights& weights) {
    struct Outcome {
        OddsWeights given;
        bool right;

        Eigen::Vector3d inputs() const { return {given[0], given[1], given[2]}; }
    };
    std::vector<Outcome> outcomes;
    // A user who allows several labels is taken to have shown this many documents, with this many labels.
    constexpr double imagined_documents = 5;
    double labels = 10;
    for (const Trial& trial : trials) {
        for (Id output = 0; const OddsWeights& inputs : odds_inputs(scores_of(trial.clues, weights)))
            outcomes.push_back({inputs, std::ranges::binary_search(trial.right, output++)});
        labels += static_cast<double>(trial.right.size());
    }
    const double usual_labels = labels / (static_cast<double>(trials.size()) + imagined_documents);
    // While second labels are rare, a few of them say little of how the odds differ from the shares.
    const double firmness = 30 / std::clamp(usual_labels - 1, 0.1, 1.0);
    const auto fitted = fit_logistic<Eigen::Vector3d>(outcomes, {0, 0.8, 1.5 * std::log(usual_labels - 0.25) - 0.2},
                                                      {firmness, firmness, firmness / 3});
    // Neither may fall as the label's score rises.
    return {static_cast<float>(std::max(fitted[0], 0.0)), static_cast<float>(std::max(fitted[1], 0.1)),
            static_cast<float>(fitted[2])};
}

std::vector<float> fit_offsets(std::span<const Trial> trials, const Weights& weights, const OddsWeights& odds,
                               Id labels) {
    struct Outcome {
        double log_odds;
        bool right;

        Eigen::Vector2d inputs() const { return {log_odds, 1}; }
    };
    std::vector<std::vector<Outcome>> outcomes(labels);
    for (const Trial& trial : trials) {
        const std::vector<OddsWeights> inputs = odds_inputs(scores_of(trial.clues, weights));
        for (Id label = 0; label < labels; ++label)
            outcomes[label].push_back(
                {log_odds_from(inputs[label], odds), std::ranges::binary_search(trial.right, label)});
    }
    constexpr double fixed = 1e9;
    constexpr double firmness = 4;
    std::vector<float> offsets;
    offsets.reserve(labels);
    for (const std::vector<Outcome>& own : outcomes) {
        // A label that most examples have needs no evidence from the text.
        const auto right = static_cast<double>(std::ranges::count(own, true, &Outcome::right));
        const double usual = std::max(std::log((right + 2) / (static_cast<double>(own.size()) - right + 2)), 0.0);
        offsets.push_back(static_cast<float>(fit_logistic<Eigen::Vector2d>(own, {1, usual}, {fixed, firmness})[1]));
    }
    return offsets;
}

std::vector<float> scores_of(const Clues& clues, const Weights& weights) {
    std::vector<float> scores(clues.size());
    for (std::size_t output = 0; output < clues.size(); ++output) {
        double sum = 0;
        for (int clue = 0; clue < count; ++clue) sum += weights[clue] * clues[output][clue];
        scores[output] = static_cast<float>(sum);
    }
    return scores;
}

}  // namespace pandect::mix
