#include "methods/auto/train_reranker.h"

#include <algorithm>

#include "methods/auto/train_network.h"
#include "methods/folds.h"

namespace pandect {
namespace {

void add_lessons(const Trial& trial, const TrainingSet& data, std::vector<Lesson>& lessons) {
    // Tomorrow's documents use labels that the corpus lacks far more often than its own held-out ones do.
    constexpr float unseen_weight = 3;
    for (const Candidate& candidate : trial.candidates) {
        const bool right = std::ranges::binary_search(data.labels[trial.row], candidate.label);
        const float weight = right && candidate.clues[clue::unseen] > 0 ? unseen_weight : 1;
        lessons.push_back({&candidate.clues, right, weight * data.importance(trial.row)});
    }
}

}  // namespace

TrainedReranker train_reranker(std::span<const Trial> trials, const TrainingSet& data, Seed seed,
                               const Workers& workers) {
    TrainedReranker trained{std::vector<Network>(network_count), std::vector<HeldOut>(trials.size())};
    workers.for_each("Training the re-ranker", network_count, [&](std::size_t member, unsigned) {
        std::vector<Lesson> lessons;
        std::vector<Lesson> checks;
        for (std::size_t at = 0; at < trials.size(); ++at) {
            add_lessons(trials[at], data, at % network_count == member ? checks : lessons);
        }
        const Network& network = trained.networks[member] = train_network(lessons, checks, seed_for(seed, member));
        for (std::size_t at = member; at < trials.size(); at += network_count) {
            std::vector<ScoredLabel> scores;
            for (const Candidate& candidate : trials[at].candidates) {
                scores.push_back({candidate.label, margin_of_log_odds(network.log_odds(candidate.clues))});
            }
            trained.held_out[at] = held_out_result(std::move(scores), data.labels[trials[at].row]);
        }
    });
    return trained;
}

}  // namespace pandect
