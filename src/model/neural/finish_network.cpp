#include "model/neural/finish_network.h"

#include <algorithm>
#include <format>

#include "methods/folds.h"
#include "model/neural/neural_prediction.h"

namespace pandect {
namespace {

/// What the network says of one dev document's likeliest labels. Keeping all would take documents × labels.
struct DevDocument {
    std::vector<std::pair<Id, WindowLogits>> labels;
    Ids gold;
};

/// The labels that fusion may ask about, and enough of the network's own for any pooling's best.
DevDocument shortlist(std::span<const WindowLogits> summary, Ids wanted, IdSpan gold) {
    constexpr std::size_t spare_labels = 40;
    for (const auto part : {&WindowLogits::first, &WindowLogits::mean, &WindowLogits::most}) {
        std::vector<ScoredLabel> best(summary.size());
        for (Id label = 0; label < summary.size(); ++label) best[label] = {label, summary[label].*part};
        keep_best(best, gold.size() + spare_labels);
        for (const ScoredLabel& label : best) wanted.push_back(label.label);
    }
    sort_unique(wanted);
    DevDocument document{.gold = {gold.begin(), gold.end()}};
    for (const Id label : wanted) {
        if (label < summary.size()) document.labels.emplace_back(label, summary[label]);
    }
    return document;
}

std::vector<HeldOut> pooled_results(std::span<const DevDocument> dev, const Pooling& pooling) {
    std::vector<HeldOut> results;
    results.reserve(dev.size());
    for (const DevDocument& document : dev) {
        std::vector<ScoredLabel> margins;
        margins.reserve(document.labels.size());
        for (const auto& [label, logits] : document.labels)
            margins.push_back({label, margin_of_log_odds(pooling(logits))});
        results.push_back(held_out_result(std::move(margins), document.gold, static_cast<Id>(results.size())));
    }
    return results;
}

/// Where dev cannot tell them apart, as when its texts are short, the plain mean stays.
Pooling choose_pooling(std::span<const DevDocument> dev) {
    constexpr int steps = 10;
    Pooling best;
    double best_precision = -1;
    for (int mean = steps; mean >= 0; --mean) {
        for (int most = 0; mean + most <= steps; ++most) {
            const Pooling pooling{static_cast<float>(mean) / steps, static_cast<float>(most) / steps};
            const double precision = r_precision(pooled_results(dev, pooling));
            if (precision <= best_precision) continue;
            best = pooling;
            best_precision = precision;
        }
    }
    return best;
}

std::vector<FusionCandidate> candidates_for(std::string_view text, const Model& sparse, const LabelTable& labels,
                                            std::span<const float> logits) {
    const Words words = sparse.vectorizer().split(text);
    return fusion_candidates(sparse, {words, sparse.vectorizer().transform(words)}, labels, logits);
}

std::vector<DevDocument> run_on_dev(const NeuralPart& network, const RunWindows& run, const LabelledTexts& dev,
                                    const LabelTable& labels, const Model* sparse, const Workers& workers) {
    const IdLists gold = labels.number(dev.labels);
    std::vector<DevDocument> documents(dev.texts.size());
    workers.for_each("Scoring dev texts", documents.size(), [&](std::size_t row, unsigned) {
        const Windows windows = network.read(dev.texts[row]);
        Ids wanted;
        if (sparse != nullptr) {
            for (const FusionCandidate& candidate : candidates_for(dev.texts[row], *sparse, labels, {})) {
                wanted.push_back(labels.find(sparse->labels().id(candidate.label)));
            }
        }
        documents[row] =
            shortlist(network.summarise(run(windows.pieces), windows.pieces.size(), labels.trained_count()),
                      std::move(wanted), gold[row]);
    });
    return documents;
}

FittedFusion fuse(const Model& sparse, const LabelledTexts& texts, std::span<const DevDocument> dev,
                  const Pooling& pooling, const LabelTable& labels, const Workers& workers) {
    const IdLists gold = sparse.labels().number(texts.labels);
    std::vector<FusionExample> examples(dev.size());
    workers.for_each("Fitting the fusion", dev.size(), [&](std::size_t row, unsigned) {
        std::vector<float> logits(dev[row].labels.empty() ? 0 : labels.trained_count(),
                                  std::numeric_limits<float>::lowest());
        for (const auto& [label, said] : dev[row].labels) logits[label] = pooling(said);
        examples[row] = {candidates_for(texts.texts[row], sparse, labels, logits),
                         {gold[row].begin(), gold[row].end()},
                         wording_of(sparse.vectorizer().split(texts.texts[row]), sparse.vectorizer())};
    });
    return fit_fusion(sparse, examples);
}

}  // namespace

FittedFusion fuse_again(const Model& transformer, const RunWindows& run, const LabelledTexts& dev, const Model& sparse,
                        const Workers& workers) {
    const NeuralPart& network = network_of(transformer);
    const LabelTable& labels = transformer.labels();
    return fuse(sparse, dev, run_on_dev(network, run, dev, labels, &sparse, workers), network.pooling, labels, workers);
}

TrainedModel finish_network(NeuralPart network, const RunWindows& run, const LabelledTexts& training,
                            const LabelledTexts& dev, LabelTable labels, const Model* sparse, const Workers& workers,
                            FeatureOptions words) {
    const bool has_windows = network.word_reader() == nullptr;
    network.known_answers = run(network.probes());
    network.summarise(network.known_answers, network.probes().size(), labels.trained_count());
    if (!has_windows) network.known_answers.resize(labels.trained_count());

    const std::vector<DevDocument> documents = run_on_dev(network, run, dev, labels, sparse, workers);
    const auto [task, task_note] = choose_task(labels.number(training.labels), labels);
    network.pooling = choose_pooling(documents);
    std::vector<HeldOut> held_out = pooled_results(documents, network.pooling);
    std::vector<std::string> notes{task_note};
    if (has_windows && network.windows.most > 1) {
        notes.push_back(std::format("later windows take R-precision from {:.2f} to {:.2f}",
                                    100 * r_precision(pooled_results(documents, {0, 0})), 100 * r_precision(held_out)));
    }
    if (sparse != nullptr) {
        FittedFusion fitted = fuse(*sparse, dev, documents, network.pooling, labels, workers);
        network.fusion = std::move(fitted.fusion);
        notes.push_back(std::move(fitted.note));
    }

    // The network scores any text at all. These words let the model abstain as a sparse one does.
    words.opening_characters = 0;
    Vectorizer vectorizer = Vectorizer::fit(training.texts, words, workers, training.copies);
    add_wording(held_out, dev.texts, vectorizer, false, workers);
    const float strangeness_limit = fit_strangeness_limit(training.texts, vectorizer);
    return {{.schema = {std::move(vectorizer), std::move(labels)},
             .method = std::string(network.kind->name),
             .scorer = network.save(),
             .decision = Decision::fit(task, held_out),
             .strangeness_limit = strangeness_limit},
            std::move(held_out),
            true,
            std::move(notes)};
}

}  // namespace pandect
