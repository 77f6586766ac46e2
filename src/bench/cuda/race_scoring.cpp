#include <format>
#include <optional>

#include "bench/cuda/agreement.h"
#include "bench/cuda/benchmark.h"
#include "bench/cuda/device_model.h"
#include "eval/timing.h"

namespace pandect::cuda {
namespace {

constexpr std::size_t top = 5;
constexpr Wanted wanted{top};

/// Times `score(first)` on one batch after another, so that no cache holds the next one's weights.
template <typename Score>
double documents_per_second(const Race& race, std::size_t batch, const Score& score) {
    const std::size_t batches = race.test.texts.size() / batch;
    std::size_t turn = 0;
    return static_cast<double>(batch) * runs_per_second(race.seconds, [&] { score(turn++ % batches * batch); });
}

/// Starting threads costs a small batch more than they give, so one thread is tried too.
double cpu_rate(const Race& race, const Model& model, const PreparedTexts& texts, std::size_t batch) {
    double best = 0;
    for (const Workers& workers : {Workers{}, race.workers}) {
        best = std::max(best, documents_per_second(race, batch, [&](std::size_t first) {
                            workers.for_each({}, batch, [&](std::size_t text, unsigned) {
                                std::vector<ScoredLabel> labels = model.scorer().score(texts[first + text], wanted);
                                keep_best(labels, top);
                            });
                        }));
    }
    return best;
}

/// Two cells: with transfers, and without.
std::string device_rates(const Race& race, BatchScorer& scorer, const PreparedTexts& texts, std::size_t batch) {
    const auto counts = std::span(texts.counts);
    const double moved = documents_per_second(
        race, batch, [&](std::size_t first) { scorer.score(counts.subspan(first, batch), wanted); });
    if (scorer.batch_size(counts.first(batch)) < batch) return std::format(" {:.0f} | too large |", moved);
    scorer.score(counts.first(batch), wanted);
    return std::format(" {:.0f} | {:.0f} |", moved,
                       documents_per_second(race, batch, [&](std::size_t) { scorer.repeat(wanted); }));
}

bool check(const Race& race, std::string_view name, const Model& model, BatchScorer& scorer, const PreparedTexts& texts,
           std::size_t allowed) {
    const auto lines = disagreements(model, texts, scorer.score(texts.counts, wanted), wanted, race.workers);
    race.report << std::format("- {} {}: {} of {} documents differ{}\n", name,
                               lines.size() <= allowed ? "agrees" : "DISAGREES", lines.size(), texts.counts.size(),
                               lines.empty() ? "" : ", first " + lines.front());
    return lines.size() <= allowed;
}

void race_from_text(const Race& race, const Model& on_cpu, const Model& on_device) {
    const auto rate_of = [&](const Model& model) {
        return documents_per_second(race, race.test.size(),
                                    [&](std::size_t) { model.classify(race.test.texts, {top}, race.workers); });
    };
    const double cpu = rate_of(on_cpu);
    const double device = rate_of(on_device);
    race.report << std::format("\nFrom raw text: {:.0f} documents a second on the CPU, and {:.0f} with CUDA.\n", cpu,
                               device);
}

}  // namespace

bool race_scoring(const Race& race, const std::string& method) {
    const Bytes bytes = train_for(race.training, race.test, {.method = method}, race.workers);
    const Model model(bytes);
    BatchScorer kernels = kernels_for(race.device, model, bytes);
    const Vectorizer& vectorizer = model.vectorizer();
    const PreparedTexts texts(race.test.texts, vectorizer);
    const bool is_linear = method == "svm";
    std::optional<BatchScorer> rival;
    if (is_linear)
        rival.emplace(race.device, vectorizer,
                      race.upload_rival(race.device, scorer_in(bytes), vectorizer.feature_count()));

    race.report << std::format("\n## {}: documents a second, to the best {} labels\n\n", method, top);
    // Rounding can swap two nodes that nearly tie for a beam's last place.
    constexpr std::size_t documents_per_swap = 2000;
    bool agrees = check(race, "CUDA", model, kernels, texts, is_linear ? 0 : texts.counts.size() / documents_per_swap);
    if (rival) agrees = check(race, "cuSPARSE", model, *rival, texts, 0) && agrees;

    race.report << "\n| Batch | CPU | CUDA | CUDA, no transfers |"
                << (rival ? " cuSPARSE | cuSPARSE, no transfers |" : "") << "\n| --- | --- | --- | --- |"
                << (rival ? " --- | --- |" : "") << '\n';
    for (const std::size_t batch : {1, 16, 256, 4096, 16384}) {
        if (batch > texts.counts.size()) break;
        race.report << std::format("| {} | {:.0f} |", batch, cpu_rate(race, model, texts, batch))
                    << device_rates(race, kernels, texts, batch)
                    << (rival ? device_rates(race, *rival, texts, batch) : "") << '\n';
    }
    race_from_text(race, model, model_on(race.device, bytes));
    return agrees;
}

}  // namespace pandect::cuda
