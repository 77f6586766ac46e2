#include <cmath>
#include <format>

#include "backends/cuda/device_training.h"
#include "bench/cuda/agreement.h"
#include "bench/cuda/benchmark.h"
#include "eval/timing.h"
#include "methods/linear/svm.h"

namespace pandect::cuda {

bool race_training(const Race& race) {
    const LabelledTexts& corpus = race.training;
    const Schema schema{Vectorizer::fit(corpus.texts, {}, race.workers), LabelTable::build(corpus.labels, {})};
    const SparseRows features = schema.vectorizer.transform(corpus.texts, race.workers);
    const IdLists labels = schema.labels.number(corpus.labels);
    const Ids rows = first_ids(corpus.texts.size());
    const TrainingSet data{schema, features, labels, rows, corpus.texts};
    const SolverOptions options{.max_passes = 8, .prune = 0.02F};

    std::vector<Hyperplane> on_cpu;
    std::vector<Hyperplane> on_device;
    const double cpu_seconds =
        seconds_taken([&] { on_cpu = pandect::train_one_vs_rest(data, options, 0, race.workers); });
    const double device_seconds = seconds_taken([&] { on_device = train_one_vs_rest(race.device, data, options, 0); });

    // An odd stride meets every lane. The ratios count alike, so that common labels cannot hide a fault in rare ones.
    const Id stride = static_cast<Id>(on_cpu.size() / 128) | 1;
    std::vector<double> ratios(divide_up(on_cpu.size(), stride));
    race.workers.for_each({}, ratios.size(), [&](std::size_t sample, unsigned) {
        const Id label = static_cast<Id>(sample) * stride;
        ratios[sample] =
            objective(on_device[label], label, data, options) / objective(on_cpu[label], label, data, options);
    });
    double mean = 0;
    for (const double ratio : ratios) mean += ratio / static_cast<double>(ratios.size());
    // Both stop short of the optimum, each after its own order of documents.
    const bool agrees = std::abs(mean - 1) <= 0.05;

    race.report << std::format("\n## One-vs-rest training: {} passes\n\n", options.max_passes)
                << std::format("- CUDA {}: its objective is {:.4f} times the CPU's, as the mean over {} labels\n",
                               agrees ? "agrees" : "DISAGREES", mean, ratios.size())
                << std::format("- {:.2f} s on the CPU, and {:.2f} s with CUDA, transfers included\n", cpu_seconds,
                               device_seconds);
    return agrees;
}

}  // namespace pandect::cuda
