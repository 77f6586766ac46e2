#include <algorithm>
#include <format>

#include "base/flat.h"
#include "methods/auto/auto.h"
#include "methods/auto/train_reranker.h"
#include "methods/folds.h"
#include "methods/linear/svm.h"
#include "methods/registry.h"
#include "methods/tree/label_tree.h"

namespace pandect {
namespace {

/// One-vs-rest is the more accurate, but its time and size grow with every label.
constexpr Id most_labels_for_svm = 10000;
constexpr std::size_t enough_trials = 10000;

Bytes pack_auto(const Method& method, const Bytes& first_stage, const LabelHistory& history,
                std::span<const Network> networks) {
    flatbuffers::FlatBufferBuilder builder;
    std::vector<flatbuffers::Offset<stored::Network>> packed;
    packed.reserve(networks.size());
    for (const Network& network : networks) packed.push_back(stored::CreateNetworkDirect(builder, &network.parameters));
    const auto packed_history = pack_history(builder, history);
    return finish_buffer(builder, stored::CreateAutoDirect(builder, std::string(method.name).c_str(), &first_stage,
                                                           packed_history, &packed, clue::names));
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

OptionTable auto_options(const Settings& settings) {
    const SvmOptions svm(settings);
    if (svm.one_vs_one) throw Error("auto is one-vs-rest; " + option_name("strategy") + " is for svm and logistic");
    OptionTable table = svm.table();
    for (const Option& option : table_of<BonsaiOptions>(settings)) {
        if (find_option(table, option.name) == nullptr) table.push_back(option);
    }
    return table;
}

Fitted train_auto(const TrainingSet& data, const Settings& settings, const Workers& workers) {
    const Id labels = data.schema.labels.trained_count();
    const Method& method = find_method(labels <= most_labels_for_svm ? "svm" : "bonsai");
    const NameIndex names(data.schema);
    const NamedLabels named = NamedLabels::find(data, names, workers);
    const Seed seed = MethodOptions(settings).seed;

    std::vector<Trial> trials;
    for (const Fold& fold : plan_folds(data, enough_trials, seed)) {
        const TrainingSet rest = data.only(fold.rest);
        const auto scorer = method.load(method.train(rest, settings, workers).scorer, data.schema);
        add_trials(data, fold.held_out, {data.schema, names, *scorer, learn_history(rest, named)}, workers, trials);
    }
    TrainedReranker reranker = train_reranker(trials, data, seed, workers);

    std::vector<std::string> notes{std::format("auto chose {} ({}), since there are {} {} labels", method.name,
                                               method.summary, labels <= most_labels_for_svm ? "at most" : "more than",
                                               "10,000")};
    if (!reranker.held_out.empty()) {
        notes.push_back(std::format(
            "re-ranking by names, partners and relatives took held-out R-precision from {:.1f} to {:.1f}",
            100 * first_stage_precision(trials, reranker.held_out, data), 100 * r_precision(reranker.held_out)));
    }
    trials = {};

    Fitted first_stage = method.train(data, settings, workers);
    const auto with_reranker = [&method, history = learn_history(data, named), networks = std::move(reranker.networks)](
                                   const Bytes& scorer) { return pack_auto(method, scorer, history, networks); };
    const auto pack = [with_reranker, thin = std::move(first_stage.thinning.pack)](float cut) {
        return with_reranker(thin(cut));
    };
    return {.scorer = with_reranker(first_stage.scorer),
            .held_out = std::move(reranker.held_out),
            .notes = std::move(notes),
            .thinning = {first_stage.thinning.cut, pack}};
}

}  // namespace pandect
