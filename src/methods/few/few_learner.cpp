#include "methods/few/few_learner.h"

#include <map>
#include <set>

#include "base/interruption.h"
#include "methods/linear/pack_weights.h"
#include "solver/lane_solver.h"
#include "solver/softmax.h"

namespace pandect {

FewLearner::FewLearner(FewPile pile, CopyGroups copies)
    : pile_(std::move(pile)), copies_(std::move(copies)), ridge_(0.3) {
    for (Id label = 0; label < pile_.labels; ++label) add_to_ridge(static_cast<Id>(pile_.size()) + label);
    learn({}, false);
    for (const float log_share : log_shares_) shares_by_names_.push_back(std::exp(log_share));
}

float FewLearner::meaning_share() const { return pile_.centre.size() == 0 ? 0 : 0.4F; }

std::span<float> FewLearner::row_of(std::vector<float>& table, Id row) const {
    return std::span(table).subspan(std::size_t{row} * outputs_, outputs_);
}

void FewLearner::add_to_ridge(Id point) {
    allow_interruption();
    in_ridge_.push_back(point);
    const Point& own = pile_.points[point];
    SparseProbe probe(pile_.features);
    probe.set(own.words);
    std::vector<float> kernel;
    kernel.reserve(in_ridge_.size());
    for (const Id other : in_ridge_) {
        const auto& [words, meaning] = pile_.points[other];
        kernel.push_back((1 - meaning_share()) * probe.dot(words) + meaning_share() * own.meaning.dot(meaning));
    }
    ridge_.add(kernel);
}

void FewLearner::take_examples(std::span<const Verdict> verdicts) {
    // A copy with the same labels teaches nothing more.
    std::set<std::pair<Id, Ids>> seen;
    std::map<Id, Ids> wanted;
    examples_in_.assign(pile_.size(), 0);
    outputs_ = pile_.labels;
    for (const auto& [row, labels] : verdicts) {
        if (!seen.emplace(copies_.first_of(row), labels).second) continue;
        wanted[row] = labels.empty() ? Ids{pile_.labels} : labels;
        ++examples_in_[copies_.first_of(row)];
        if (labels.empty()) outputs_ = pile_.labels + 1;
    }
    for (std::size_t at = in_ridge_.size(); at-- > pile_.labels;) {
        if (wanted.contains(in_ridge_[at])) continue;
        ridge_.remove(at);
        in_ridge_.erase(in_ridge_.begin() + static_cast<std::ptrdiff_t>(at));
    }
    const std::set<Id> present(in_ridge_.begin(), in_ridge_.end());
    for (const auto& [row, labels] : wanted) {
        if (!present.contains(row)) add_to_ridge(row);
    }
    targets_.clear();
    for (Id at = 0; at < in_ridge_.size(); ++at)
        targets_.push_back(at < pile_.labels ? Ids{at} : wanted[in_ridge_[at]]);
}

void FewLearner::count_examples() {
    examples_of_.assign(outputs_, 0);
    for (const Ids& outputs : std::span(targets_).subspan(pile_.labels)) {
        for (const Id output : outputs) ++examples_of_[output];
    }
    const double labels = pile_.labels;
    situation_ = {.examples_a_label = static_cast<double>(in_ridge_.size()) / labels - 1,
                  .naming = pile_.naming,
                  .has_meanings = meaning_share() > 0};
    const auto untaught = std::ranges::count(std::span(examples_of_).first(pile_.labels), Id{0});
    if (in_ridge_.size() > pile_.labels) situation_.lopsidedness = static_cast<double>(untaught) / labels;
    unlabelled_.clear();
    for (Id row = 0; row < pile_.size(); ++row) {
        if (copies_.is_first(row) && examples_in_[row] == 0) unlabelled_.push_back(row);
    }
}

double FewLearner::trust_in_pile() const {
    constexpr double texts_for_half = 20;
    const double ratio = static_cast<double>(unlabelled_.size()) / texts_for_half;
    return ratio * ratio / (ratio * ratio + 1);
}

Directions FewLearner::solve_ridge() {
    Directions directions(outputs_, pile_.features, meaning_share() > 0);
    std::vector<std::vector<float>> factors(in_ridge_.size(), std::vector<float>(outputs_));
    // Examples of only some labels do not show that those are common. So their shares are taken out of the targets.
    const double even = 1.0 / outputs_;
    const double unevenness = situation_.lopsidedness * (1 - trust_in_pile() / 2);
    const double examples = std::max(static_cast<double>(in_ridge_.size() - pile_.labels), 1.0);
    std::vector<double> mean_targets;
    mean_targets.reserve(outputs_);
    for (const Id count : examples_of_) mean_targets.push_back(std::lerp(even, count / examples, unevenness));
    for (std::size_t at = 0; at < in_ridge_.size(); ++at) {
        std::vector<double> sums(outputs_);
        double of_names = 0;
        double of_examples = 0;
        for (std::size_t other = 0; const double inverse : ridge_[at]) {
            (other < pile_.labels ? of_names : of_examples) += inverse;
            for (const Id output : targets_[other++]) sums[output] += inverse;
        }
        for (Id output = 0; output < outputs_; ++output)
            factors[at][output] =
                static_cast<float>(sums[output] - of_names * even - of_examples * mean_targets[output]);
        directions.add(pile_.points[in_ridge_[at]], factors[at]);
    }

    by_ridge_.resize(pile_.size() * outputs_);
    std::vector<float> by_meaning(outputs_);
    for (Id row = 0; row < pile_.size(); ++row) {
        const std::span<float> own = row_of(by_ridge_, row);
        directions.by_words(pile_.points[row], own);
        directions.by_meaning(pile_.points[row], by_meaning);
        for (Id output = 0; output < outputs_; ++output)
            own[output] = (1 - meaning_share()) * own[output] + meaning_share() * by_meaning[output];
    }
    // Left out, an example would miss its target by its factor over its entry on the inverse's diagonal.
    for (std::size_t at = pile_.labels; at < in_ridge_.size(); ++at) {
        const std::span<float> own = row_of(by_ridge_, in_ridge_[at]);
        for (Id output = 0; output < outputs_; ++output)
            own[output] = static_cast<float>(-mean_targets[output] - factors[at][output] / ridge_[at][at]);
        for (const Id output : targets_[at]) own[output] += 1;
    }
    return directions;
}

// Every document is somewhat like every example. That must not draw the whole pile to the labels that have some, so
// their means over the pile are moved towards the shares that the names alone gave them.
void FewLearner::level_ridge() {
    constexpr double trust_in_names = 0.7;
    const double strength = std::min(2 * situation_.lopsidedness, 1.0) * trust_in_pile();
    ridge_biases_.assign(outputs_, 0);
    if (strength == 0) return;
    for (Id output = 0; output < outputs_; ++output) {
        double sum = 0;
        for (const Id row : unlabelled_) sum += row_of(by_ridge_, row)[output];
        const double share = output < pile_.labels ? shares_by_names_[output] : 0;
        const double wanted = trust_in_names * (share - 1.0 / outputs_);
        ridge_biases_[output] = static_cast<float>(strength * (wanted - sum / static_cast<double>(unlabelled_.size())));
        for (Id row = 0; row < pile_.size(); ++row) row_of(by_ridge_, row)[output] += ridge_biases_[output];
    }
}

Directions FewLearner::gather_pile(const mix::Weights& weights) {
    Directions parts(outputs_, pile_.features, meaning_share() > 0);
    by_pile_words_.assign(pile_.size() * outputs_, 0);
    by_pile_meaning_.assign(pile_.size() * outputs_, 0);
    log_shares_.assign(outputs_, 0);
    std::vector<double> totals(outputs_);
    for (Id row = 0; row < pile_.size(); ++row) {
        std::vector<float> shares = mix::scores_of(clues_of(row), weights);
        softmax(shares);
        for (Id output = 0; output < outputs_; ++output) totals[output] += shares[output];
        // An example must not find itself here, and a text counts once however often it was saved.
        if (copies_.is_first(row) && examples_in_[row] == 0) parts.add(pile_.points[row], shares);
    }
    parts.set_norms(1, 1);
    for (Id output = 0; output < outputs_; ++output) {
        const double share = totals[output] / (static_cast<double>(pile_.size()) + 1);
        log_shares_[output] = static_cast<float>(std::log(share + 0.1 / outputs_));
    }
    for (Id row = 0; row < pile_.size(); ++row) {
        parts.by_words(pile_.points[row], row_of(by_pile_words_, row));
        parts.by_meaning(pile_.points[row], row_of(by_pile_meaning_, row));
    }
    return parts;
}

mix::Clues FewLearner::clues_of(Id row) const {
    mix::Clues clues(outputs_);
    for (Id output = 0; output < outputs_; ++output) {
        const std::size_t at = std::size_t{row} * outputs_ + output;
        const auto name =
            output < pile_.labels ? pile_.name_clues[std::size_t{row} * pile_.labels + output] : FewPile::NameClues{};
        clues[output] << by_ridge_[at], name.meaning, name.words, name.phrase, name.cited, by_pile_words_[at],
            by_pile_meaning_[at], log_shares_[output];
    }
    return clues;
}

void FewLearner::learn(std::span<const Verdict> verdicts, bool several) {
    constexpr std::size_t enough_clues = 20'000;
    take_examples(verdicts);
    count_examples();
    const Directions ridge = solve_ridge();
    level_ridge();
    const Directions parts = gather_pile(mix::usual_weights(situation_));
    situation_.pile_a_label = static_cast<double>(unlabelled_.size()) / pile_.labels;

    const std::vector<Verdict> fair = trials();
    const Ids none{pile_.labels};
    std::vector<mix::Trial> sample;
    for (std::size_t at = 0; at < fair.size(); at += fair.size() * outputs_ / enough_clues + 1)
        sample.push_back({clues_of(fair[at].row), fair[at].labels.empty() ? none : fair[at].labels});
    weights_ = mix::fit_weights(sample, situation_);
    odds_ = several ? mix::fit_odds(sample, weights_) : odds_of_shares;
    offsets_ = several ? mix::fit_offsets(sample, weights_, odds_, pile_.labels) : std::vector<float>(pile_.labels);

    const auto weight = [&](mix::Clue clue) { return static_cast<float>(weights_[clue]); };
    sum_.emplace(outputs_, pile_.features, meaning_share() > 0);
    sum_->add(ridge, weight(mix::ridge) * (1 - meaning_share()), weight(mix::ridge) * meaning_share());
    sum_->add(parts, weight(mix::pile_words), weight(mix::pile_meaning));
}

Margins FewLearner::margins(Id row) const {
    const auto is_grounded = [&](Id label) {
        return examples_of_[label] > 0 || pile_.name_clues[std::size_t{row} * pile_.labels + label].is_grounded;
    };
    return unsure_without_grounds(margins_of_scores(mix::scores_of(clues_of(row), weights_), odds_, offsets_),
                                  is_grounded);
}

std::vector<Verdict> FewLearner::trials() const {
    std::vector<Verdict> fair;
    for (std::size_t at = pile_.labels; at < in_ridge_.size(); ++at) {
        if (examples_in_[copies_.first_of(in_ridge_[at])] > 1) continue;
        fair.push_back({in_ridge_[at], targets_[at][0] == pile_.labels ? Ids() : targets_[at]});
    }
    std::ranges::sort(fair, {}, &Verdict::row);
    return fair;
}

flatbuffers::Offset<stored::Few> FewLearner::pack(flatbuffers::FlatBufferBuilder& builder, const Bytes& vectors,
                                                  bool takes_any_text) const {
    constexpr float cut = 0.004F;
    std::vector<Hyperplane> planes;
    for (SparseVector& words : sum_->relative_words()) {
        const double bias = weights_[mix::pile_share] * log_shares_[planes.size()] +
                            weights_[mix::ridge] * ridge_biases_[planes.size()];
        planes.push_back({std::move(words), static_cast<float>(bias)});
    }
    std::vector<float> meanings;
    for (Id output = 0; Meaning& meaning : sum_->relative_meanings()) {
        if (output < pile_.labels)
            meaning += static_cast<float>(weights_[mix::name_meaning]) * pile_.name(output).meaning;
        planes[output++].bias -= meaning.dot(pile_.centre);
        meanings.insert(meanings.end(), meaning.begin(), meaning.end());
    }
    Ids untaught;
    std::vector<float> name_meanings;
    for (Id label = 0; label < pile_.labels; ++label) {
        if (examples_of_[label] > 0) continue;
        untaught.push_back(label);
        name_meanings.insert(name_meanings.end(), pile_.name_meanings[label].begin(), pile_.name_meanings[label].end());
    }
    const auto words = pack_weights(builder, planes, cut);
    const std::vector<float> odds(odds_.begin(), odds_.end());
    return stored::CreateFewDirect(
        builder, words, &meanings, &vectors, &pile_.root_weights, &pile_.name_trust,
        static_cast<float>(weights_[mix::name_words]), static_cast<float>(weights_[mix::name_phrase]),
        static_cast<float>(weights_[mix::name_cited]), &odds, &offsets_, &untaught, &name_meanings, takes_any_text);
}

}  // namespace pandect
