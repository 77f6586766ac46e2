#include "api/native/timing.h"

#include <algorithm>

namespace pandect::api {
namespace {

struct Stage {
    std::string_view name;
    std::string_view title;
    std::function<void(std::size_t first, std::size_t count, const Workers&)> run;
};

/// By nearest rank, so it is always a time that was measured.
double percentile(std::span<const double> rising, std::size_t percent) {
    return rising[(rising.size() * percent + 99) / 100 - 1];
}

StageTiming time_stage(const Stage& stage, std::size_t documents, const TimingOptions& options) {
    const Workers all{.threads = options.threads};
    const double rate = runs_per_second(options.seconds, [&] { stage.run(0, documents, all); });

    constexpr std::size_t enough_samples = 1'000'000;
    const Workers one;
    std::vector<double> times;
    double taken = 0;
    do {
        for (std::size_t document = 0; document < documents; ++document) {
            taken += times.emplace_back(seconds_taken([&] { stage.run(document, 1, one); }));
        }
    } while (taken < options.seconds && times.size() < enough_samples);
    std::ranges::sort(times);
    return {stage.name, stage.title, percentile(times, 50), percentile(times, 99),
            rate * static_cast<double>(documents)};
}

std::vector<StageTiming> time_parts(const Classifier& classifier, std::span<const CorpusRow> rows,
                                    const TimingOptions& options) {
    const Model& model = classifier.model();
    const Vectorizer& vectorizer = model.vectorizer();
    const Scorer& scorer = model.scorer();
    const auto extract = [&](std::size_t first, std::size_t count, const Workers& workers) {
        workers.for_each({}, count, [&](std::size_t at, unsigned) {
            scorer.features_of(vectorizer.split(rows[first + at]), vectorizer);
        });
    };

    std::vector<Words> words;
    words.reserve(rows.size());
    std::vector<SparseVector> features;
    std::vector<Document> documents;
    for (const CorpusRow& row : rows) {
        features.push_back(scorer.features_of(words.emplace_back(vectorizer.split(row)), vectorizer));
        documents.push_back({words.back(), features.back()});
    }
    const Wanted wanted = model.decision().wanted(options.top);
    const std::size_t size = scorer.batch_size();
    const auto score = [&](std::size_t first, std::size_t count, const Workers& workers) {
        workers.for_each({}, (count + size - 1) / size, [&](std::size_t batch, unsigned) {
            const Batch own = Batch(documents).subspan(first + batch * size, std::min(size, count - batch * size));
            for (Margins& margins : scorer.score_batch(own, wanted)) {
                model.decision().answer(std::move(margins), {}, {options.top}, model.labels());
            }
        });
    };
    return {time_stage({"features", "text to features", extract}, rows.size(), options),
            time_stage({"scoring", "scoring", score}, rows.size(), options)};
}

}  // namespace

std::vector<StageTiming> time_stages(const Classifier& classifier, std::span<const CorpusRow> rows,
                                     const TimingOptions& options) {
    const auto classify = [&](std::size_t first, std::size_t count, const Workers& workers) {
        classifier.classify(rows.subspan(first, count), {options.top}, workers);
    };
    std::vector<StageTiming> timings;
    if (classifier.network() == nullptr) timings = time_parts(classifier, rows, options);
    timings.push_back(time_stage({"total", "text to labels", classify}, rows.size(), options));
    return timings;
}

}  // namespace pandect::api
