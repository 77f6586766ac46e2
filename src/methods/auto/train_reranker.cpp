#include "methods/auto/train_reranker.h"

#include <algorithm>

#include "base/team.h"
#include "methods/auto/train_network.h"
#include "methods/folds.h"

namespace pandect {
namespace {

void add_lessons(const Trial& trial, const TrainingSet& data, std::vector<Lesson>& lessons) {
    // Tomorrow's documents use labels that the corpus lacks far more often than its own held-out ones do.
    constexpr float unseen_weight = 6;
    for (const Candidate& candidate : trial.candidates) {
        const bool right = std::ranges::binary_search(data.labels[trial.row], candidate.label);
        const float weight = right && candidate.clues[clue::unseen] > 0 ? unseen_weight : 1;
        lessons.push_back(Lesson::of(candidate.clues, right, weight * data.importance(trial.row)));
    }
}

/// Each network learns from three quarters of the trials, and the fourth says when it should stop.
std::vector<Network> train_networks(std::span<const Trial> trials, IdSpan chosen, const TrainingSet& data, Seed seed,
                                    const Workers& workers) {
    auto learned = share(workers, "Training the re-ranker", network_count, [&](std::size_t member, unsigned) {
        std::vector<Lesson> lessons;
        std::vector<Lesson> checks;
        for (std::size_t at = 0; at < chosen.size(); ++at) {
            add_lessons(trials[chosen[at]], data, at % network_count == member ? checks : lessons);
        }
        return train_network(lessons, checks, seed_for(seed, member)).parameters;
    });
    std::vector<Network> networks;
    networks.reserve(learned.size());
    for (std::vector<float>& parameters : learned) networks.push_back({std::move(parameters)});
    return networks;
}

}  // namespace

TrainedReranker train_reranker(std::span<const Trial> trials, const TrainingSet& data, Seed seed,
                               const Workers& workers) {
    constexpr std::size_t parts = 5;
    constexpr std::size_t enough_held_out = 1000;
    TrainedReranker trained;
    const std::size_t wanted = data.wants_held_out ? std::min(trials.size(), enough_held_out) : 0;
    for (std::size_t left_out = 0; trained.held_out.size() < wanted; ++left_out) {
        Ids rest = first_ids(trials.size());
        std::erase_if(rest, [&](Id at) { return at % parts == left_out; });
        trained.networks = train_networks(trials, rest, data, seed, workers);
        for (std::size_t at = left_out; at < trials.size(); at += parts) {
            const auto& [row, candidates] = trials[at];
            trained.held_out.push_back(held_out_result(rerank(candidates, trained.networks), data.labels[row], row));
        }
        // With this many trials the networks do not miss a fifth, so the very ones that were measured ship.
        if (left_out == 0 && trained.held_out.size() >= enough_held_out) return trained;
    }
    trained.networks = train_networks(trials, first_ids(trials.size()), data, seed, workers);
    return trained;
}

}  // namespace pandect
