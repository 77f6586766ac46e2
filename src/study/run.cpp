#include "study/run.h"

#include <array>
#include <chrono>

#include "api/training.h"
#include "base/error.h"
#include "files/model_file.h"
#include "study/insight_figures.h"
#include "study/test_figures.h"
#include "study/validation.h"

namespace pandect::study {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

double median_latency_ms(const api::Classifier& classifier, Inputs texts) {
    constexpr std::size_t sample_size = 200;
    std::vector<double> times;
    for (std::size_t at = 0; at < texts.size(); at += texts.size() / sample_size + 1) {
        const auto start = Clock::now();
        classifier.classify(std::array{texts[at]}, closed_world(5), {});
        times.push_back(1000 * seconds_since(start));
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

Json train_and_test(const Candidate& candidate, const std::string& model_place, const Bench& bench) {
    const StudyData& data = bench.data;
    Validation validation;
    if (!data.folds.empty()) validation = std::move(validate(std::span(&candidate, 1), bench).front());
    if (!validation.failure.empty()) throw Error(validation.failure);

    const auto start = Clock::now();
    Learned learned = learn(data.training, *data.labels, candidate.options, bench.caller.workers);
    Json run{{"settings", candidate.settings}, {"training_seconds", rounded(seconds_since(start), 3)}};
    if (learned.fitted.inspect)
        run.update(insight_figures(learned.fitted.inspect(bench.caller.workers), learned.schema.vectorizer));

    const bool has_dev = data.dev.size() > 0;
    std::vector<HeldOut> held_out = has_dev ? learned.score(data.dev, bench.caller.workers) : validation.pooled();
    if (data.folds.empty()) validation.parts = {held_out};
    const Bytes content =
        api::Trained(calibrate(std::move(learned), data.training, std::move(held_out), has_dev), data).content();
    const Bytes file = pack_model(content);
    bench.folder.write(model_place, file);

    run.update({{"validation", validation.figures()}, {"model", model_place}, {"model_bytes", file.size()}});
    run.update(test_model(api::Classifier(Model(content)), bench));
    return run;
}

}  // namespace

Json test_model(const api::Classifier& classifier, const Bench& bench) {
    const StudyData& data = bench.data;
    const std::size_t top = std::max<std::size_t>(1000, std::ranges::max(bench.metrics.ranks));
    const std::vector<Judgement> answers =
        api::judge(classifier, data.test.inputs(), data.test_labels, closed_world(top), bench.caller.workers);
    Json figures = test_figures(answers, data, bench.metrics, bench.seed, bench.caller.workers);
    figures["latency_ms"] = rounded(median_latency_ms(classifier, data.test.inputs()), 4);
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
    bench.caller.note(plan.method + " on " + plan.features +
                      (figures ? ": kept from the earlier study" : ": training"));
    if (!figures) {
        figures = train_and_test(chosen, model_place, bench);
        bench.folder.remember(plan.name(), inputs(), *figures);
    }
    Json run{{"method", plan.method}, {"features", plan.features}, {"search", search}};
    run.update(*figures);
    return run;
}

}  // namespace pandect::study
