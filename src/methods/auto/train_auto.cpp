#include <algorithm>
#include <format>

#include "base/flat.h"
#include "methods/auto/auto.h"
#include "methods/auto/train_reranker.h"
#include "methods/folds.h"
#include "methods/registry.h"

namespace pandect {
namespace {

/// One-vs-rest is the more accurate, but its time and size grow with every label.
constexpr Id most_labels_for_svm = 10000;
constexpr std::size_t enough_trials = 10000;

Bytes pack(const Method& method, const Bytes& first_stage, const LabelHistory& history,
           std::span<const Network> networks) {
    flatbuffers::FlatBufferBuilder builder;
    std::vector<flatbuffers::Offset<stored::Network>> packed;
    packed.reserve(networks.size());
    for (const Network& network : networks) packed.push_back(stored::CreateNetworkDirect(builder, &network.parameters));
    const auto packed_history = pack_history(builder, history);
    return finish_buffer(builder, stored::CreateAutoDirect(builder, std::string(method.name).c_str(), &first_stage,
                                                           packed_history, &packed));
}

/// The networks are trained after the first stage has been cut to size, so noise of their size keeps their place.
std::vector<Network> placeholder_networks() {
    Random random(0);
    std::vector<Network> networks(network_count, Network::prior());
    for (Network& network : networks) {
        for (float& parameter : network.parameters) parameter = std::bit_cast<float>(static_cast<Id>(random.next()));
    }
    return networks;
}

void add_trials(const TrainingSet& data, IdSpan rows, const Witnesses& witnesses, const Workers& workers,
                std::vector<Trial>& trials) {
    const std::size_t first = trials.size();
    trials.resize(first + rows.size());
    workers.for_each("Finding candidates", rows.size(), [&](std::size_t at, unsigned) {
        const Words words = data.schema.vectorizer.split(data.texts[rows[at]]);
        trials[first + at] = {rows[at], find_candidates({words, data.features[rows[at]]}, witnesses)};
    });
}

/// On the documents that the re-ranker was measured on.
double first_stage_precision(std::span<const Trial> trials, std::span<const HeldOut> measured,
                             const TrainingSet& data) {
    std::vector<bool> is_measured(data.labels.size());
    for (const HeldOut& document : measured) is_measured[document.row] = true;
    std::vector<HeldOut> results;
    for (const Trial& trial : trials) {
        if (!is_measured[trial.row]) continue;
        std::vector<ScoredLabel> scores;
        scores.reserve(trial.candidates.size());
        for (const Candidate& candidate : trial.candidates) {
            scores.push_back({candidate.label, candidate.clues[clue::margin]});
        }
        results.push_back(held_out_result(std::move(scores), data.labels[trial.row], trial.row));
    }
    return r_precision(results);
}

}  // namespace

void check_auto(const CorpusShape& /*corpus*/, const MethodSettings& settings) {
    if (settings.strategy != Strategy::one_vs_rest)
        throw Error("auto is one-vs-rest; --strategy is for svm and logistic");
}

Fitted train_auto(const TrainingSet& data, const MethodSettings& settings, const Workers& workers) {
    const Id labels = data.schema.labels.trained_count();
    const Method& method = find_method(labels <= most_labels_for_svm ? "svm" : "bonsai");
    const NameIndex names(data.schema);
    const NamedLabels named = NamedLabels::find(data, names, workers);
    const LabelHistory history = learn_history(data, named);

    MethodSettings whole = settings;
    MethodSettings partial = settings;
    if (settings.choose_cut) {
        // The re-ranker must learn from margins that are pruned as the stored ones are.
        partial.choose_cut = nullptr;
        whole.choose_cut = [&](float least, const PackAtCut& pack_first_stage) {
            partial.prune = settings.choose_cut(
                least, [&](float cut) { return pack(method, pack_first_stage(cut), history, placeholder_networks()); });
            return *partial.prune;
        };
    }
    const Bytes first_stage = method.train(data, whole, workers).scorer;

    std::vector<Trial> trials;
    for (const Fold& fold : plan_folds(data, enough_trials, settings.seed)) {
        const TrainingSet rest = data.only(fold.rest);
        const auto scorer = method.load(method.train(rest, partial, workers).scorer, data.schema);
        add_trials(data, fold.held_out, {data.schema, names, *scorer, learn_history(rest, named)}, workers, trials);
    }
    TrainedReranker reranker = train_reranker(trials, data, settings.seed, workers);

    std::vector<std::string> notes{std::format("auto chose {} ({}), since there are {} {} labels", method.name,
                                               method.summary, labels <= most_labels_for_svm ? "at most" : "more than",
                                               "10,000")};
    if (!reranker.held_out.empty()) {
        notes.push_back(std::format(
            "re-ranking by names, partners and relatives took held-out R-precision from {:.1f} to {:.1f}",
            100 * first_stage_precision(trials, reranker.held_out, data), 100 * r_precision(reranker.held_out)));
    }
    return {pack(method, first_stage, history, reranker.networks), std::move(reranker.held_out), std::move(notes)};
}

}  // namespace pandect
