#include "study/run.h"

#include <chrono>

#include "base/error.h"
#include "io/model_file.h"
#include "io/training_steps.h"
#include "study/insight_figures.h"
#include "study/test_figures.h"
#include "study/validation.h"

namespace pandect::study {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

double median_latency_ms(const Classify& classify, std::span<const std::string> texts) {
    constexpr std::size_t sample_size = 200;
    std::vector<double> times;
    for (std::size_t at = 0; at < texts.size(); at += texts.size() / sample_size + 1) {
        const auto start = Clock::now();
        classify(texts[at], closed_world(5));
        times.push_back(1000 * seconds_since(start));
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

Json train_and_test(const Candidate& candidate, const std::string& model_place, const Bench& bench) {
    const StudyData& data = bench.data;
    Validation validation;
    if (!data.folds.empty()) validation = std::move(validate(std::span(&candidate, 1), data, bench.workers).front());
    if (!validation.failure.empty()) throw Error(validation.failure);

    const auto start = Clock::now();
    Learned learned = learn(data.training, data.labels, candidate.options, bench.workers);
    Json run{{"settings", candidate.settings}, {"training_seconds", rounded(seconds_since(start), 3)}};
    if (learned.fitted.inspect)
        run.update(insight_figures(learned.fitted.inspect(bench.workers), learned.schema.vectorizer));

    const bool has_dev = !data.dev.texts.empty();
    std::vector<HeldOut> held_out = has_dev ? learned.score(data.dev, bench.workers) : validation.pooled();
    if (data.folds.empty()) validation.parts = {held_out};
    TrainedModel trained = calibrate(std::move(learned), data.training, std::move(held_out), has_dev);
    set_card(trained, bench.card, data.training);
    const Bytes content = serialize(trained.parts);
    const Bytes file = pack_model(content);
    bench.folder.write(model_place, file);

    run.update({{"validation", validation.figures()}, {"model", model_place}, {"model_bytes", file.size()}});
    const Model model(content);
    run.update(
        test_model([&](std::string_view text, const Query& query) { return model.classify(text, query); }, bench));
    return run;
}

}  // namespace

Json test_model(const Classify& classify, const Bench& bench) {
    const StudyData& data = bench.data;
    const std::size_t top = std::max<std::size_t>(1000, std::ranges::max(bench.metrics.ranks));
    std::vector<Judgement> answers(data.test.texts.size());
    bench.workers.for_each("Testing", answers.size(), [&](std::size_t row, unsigned) {
        answers[row] = {classify(data.test.texts[row], closed_world(top)).labels,
                        {data.test_labels[row].begin(), data.test_labels[row].end()}};
    });
    Json figures = test_figures(answers, data, bench.metrics, bench.seed, bench.workers);
    figures["latency_ms"] = rounded(median_latency_ms(classify, data.test.texts), 4);
    return figures;
}

std::size_t best_validated(const Json& results) {
    return std::ranges::max(first_ids(results.size()), {}, [&](Id at) {
        return results[at].contains("validation") ? results[at]["validation"]["mean"].get<double>() : -1;
    });
}

Json finish_run(const RunPlan& plan, const Bench& bench) {
    const Json search = plan.candidates.size() > 1 ? search_settings(plan, bench) : Json::array();
    const Candidate& chosen = plan.candidates[search.empty() ? 0 : best_validated(search)];
    const std::string model_place = plan.model_place();
    const auto inputs = [&] { return Json::array({chosen.settings, bench.folder.fingerprint_of(model_place)}); };

    std::optional<Json> figures = bench.folder.recall(plan.name(), inputs());
    bench.tell(plan.method + " on " + plan.features + (figures ? ": kept from the earlier study" : ": training"));
    if (!figures) {
        figures = train_and_test(chosen, model_place, bench);
        bench.folder.remember(plan.name(), inputs(), *figures);
    }
    Json run{{"method", plan.method}, {"features", plan.features}, {"search", search}};
    run.update(*figures);
    return run;
}

}  // namespace pandect::study
