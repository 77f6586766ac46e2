#include <algorithm>
#include <deque>
#include <format>
#include <utility>

#include "base/flat.h"
#include "base/team.h"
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

/// An SVM's folds start from its whole solution. Any other first stage learns each anew.
FittedWithFolds train_first_stages(const Method& method, const TrainingSet& data, std::span<const Fold> folds,
                                   const Settings& settings, const Workers& workers) {
    if (method.train == train_svm && !data.trainer) return train_svm_and_folds(data, folds, settings, workers);
    FittedWithFolds fitted;
    for (const Fold& fold : folds) fitted.folds.push_back(method.train(data.only(fold.rest), settings, workers).scorer);
    fitted.whole = method.train(data, settings, workers);
    return fitted;
}

void add_trials(const TrainingSet& data, IdSpan rows, const Witnesses& witnesses, const Workers& workers,
                std::vector<Trial>& trials) {
    // Fewer than when classifying, since a corpus may be few and long documents.
    constexpr std::size_t size = candidate_batch / 2;
    auto batches =
        share(workers, "Finding candidates", (rows.size() + size - 1) / size, [&](std::size_t batch, unsigned) {
            std::deque<Words> words;
            std::vector<Document> documents;
            for (const Id row : rows.subspan(batch * size, std::min(size, rows.size() - batch * size)))
                documents.push_back(
                    {words.emplace_back(data.schema.vectorizer.split(data.texts[row])), data.features[row]});
            return find_candidates(documents, witnesses);
        });
    for (std::size_t at = 0; at < rows.size(); ++at)
        trials.push_back({rows[at], std::move(batches[at / size][at % size])});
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
    const Method& method = find_method(labels <= most_labels_for_svm || data.trainer ? "svm" : "bonsai");
    const NameIndex names(data.schema);
    const NamedLabels named = NamedLabels::find(data, names, workers);
    const Seed seed = MethodOptions(settings).seed;

    const std::vector<Fold> folds = plan_folds(data, enough_trials, seed);
    auto [first_stage, fold_scorers] = train_first_stages(method, data, folds, settings, workers);
    std::vector<Trial> trials;
    for (std::size_t at = 0; at < folds.size(); ++at) {
        const auto scorer = method.load(std::exchange(fold_scorers[at], {}), data.schema);
        const LabelHistory history = learn_history(data.only(folds[at].rest), named);
        add_trials(data, folds[at].held_out, {data.schema, names, *scorer, history}, workers, trials);
    }
    TrainedReranker reranker = train_reranker(trials, data, seed, workers);

    const std::string_view reason = data.trainer                    ? "a GPU trains it"
                                    : labels <= most_labels_for_svm ? "there are at most 10,000 labels"
                                                                    : "there are more than 10,000 labels";
    std::vector<std::string> notes{std::format("auto chose {} ({}), since {}", method.name, method.summary, reason)};
    if (!reranker.held_out.empty()) {
        notes.push_back(std::format(
            "re-ranking by names, partners and relatives took held-out R-precision from {:.1f} to {:.1f}",
            100 * first_stage_precision(trials, reranker.held_out, data), 100 * r_precision(reranker.held_out)));
    }
    trials = {};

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
