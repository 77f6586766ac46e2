#include "study/validation.h"

#include <format>

namespace pandect::study {

std::string failure_of(const api::Caller& caller, const std::function<void()>& action) {
    try {
        action();
        return {};
    } catch (const std::bad_alloc&) {
        return "there is not enough memory for this";
    } catch (const std::exception& error) {
        return caller.worded(error.what());
    }
}

Json Validation::figures() const {
    Json scores = Json::array();
    double sum = 0;
    for (const std::vector<HeldOut>& part : parts) {
        scores.push_back(rounded(100 * r_precision(part), 2));
        sum += 100 * r_precision(part);
    }
    return {{"mean", rounded(sum / static_cast<double>(parts.size()), 2)}, {"parts", std::move(scores)}};
}

std::vector<HeldOut> Validation::pooled() const {
    std::vector<HeldOut> all;
    for (const std::vector<HeldOut>& part : parts) all.insert(all.end(), part.begin(), part.end());
    return all;
}

std::vector<Validation> validate(std::span<const Candidate> candidates, const Bench& bench) {
    const StudyData& data = bench.data;
    const Workers& workers = bench.caller.workers;
    const std::size_t parts = std::max<std::size_t>(data.folds.size(), 1);
    const std::size_t jobs = candidates.size() * parts;
    const Workers within{.threads = static_cast<unsigned>(std::max<std::size_t>(workers.threads / jobs, 1))};
    std::vector validations(candidates.size(), Validation{std::vector<std::vector<HeldOut>>(parts)});
    std::vector<std::string> failures(jobs);
    workers.for_each("Validating", jobs, [&](std::size_t job, unsigned) {
        const auto answers = [&](const LabelledTexts& training, const LabelledTexts& held_out) {
            return learn(training, *data.labels, candidates[job / parts].options, within).score(held_out, within);
        };
        failures[job] = failure_of(bench.caller, [&] {
            validations[job / parts].parts[job % parts] =
                data.folds.empty() ? answers(data.training, data.dev)
                                   : answers(select_documents(data.training, data.folds[job % parts].rest),
                                             select_documents(data.training, data.folds[job % parts].held_out));
        });
    });
    for (std::size_t job = 0; job < jobs; ++job) {
        if (!failures[job].empty()) validations[job / parts].failure = failures[job];
    }
    return validations;
}

Json search_settings(const RunPlan& plan, const Bench& bench) {
    const std::string step = plan.name() + ".search";
    Json known = bench.folder.recall(step, {}).value_or(Json::object());
    const auto key_of = [](const Candidate& candidate) { return dump(candidate.settings); };
    std::vector<Candidate> waiting = plan.candidates;
    std::erase_if(waiting, [&](const Candidate& candidate) {
        return known.value(key_of(candidate), Json()).contains("validation");
    });
    bench.caller.note(std::format("{} on {}: trying {} of {} settings", plan.method, plan.features, waiting.size(),
                                  plan.candidates.size()));

    // As many as there are threads, so that the jobs divide evenly among them whatever the number of folds.
    for (std::size_t first = 0; first < waiting.size(); first += bench.caller.workers.threads) {
        const auto batch = std::span(waiting).subspan(
            first, std::min<std::size_t>(bench.caller.workers.threads, waiting.size() - first));
        for (std::size_t at = 0; const Validation& validation : validate(batch, bench)) {
            Json& result = known[key_of(batch[at])] = {{"settings", batch[at].settings}};
            result.update(validation.failure.empty() ? Json{{"validation", validation.figures()}}
                                                     : Json{{"cause", validation.failure}});
            ++at;
        }
        bench.folder.remember(step, {}, known);
    }
    Json results = Json::array();
    for (const Candidate& candidate : plan.candidates) results.push_back(known[key_of(candidate)]);
    return results;
}

}  // namespace pandect::study
