#include "study/network_run.h"

#include <array>
#include <format>
#include <fstream>

#include "api/native/model_files.h"
#include "base/hash.h"
#include "study/run.h"
#include "study/validation.h"

namespace pandect::study {
namespace {

namespace fs = std::filesystem;

/// The documents as files for the trainer. They are whole texts, so they go again when it has finished.
class TrainerInputs {
public:
    explicit TrainerInputs(const Bench& bench) : folder_(bench.folder) {
        const StudyData& data = bench.data;
        const bool has_dev = data.dev.size() > 0;
        held_out = has_dev ? data.dev : select_documents(data.training, data.folds[0].held_out);
        const LabelledTexts training = has_dev ? data.training : select_documents(data.training, data.folds[0].rest);
        // One file for each source, since a small source counts more.
        for (std::size_t first = 0, source = 0; const std::size_t size : training.source_sizes) {
            const std::string name = std::format("{}-{}.jsonl", source + 1, data.card.data.at(source).name);
            if (size > 0) request.files.data.push_back(add(name, bytes_of(json_lines(training, first, size))));
            first += size;
            ++source;
        }
        request.files.dev = {add("dev.jsonl", bytes_of(json_lines(held_out, 0, held_out.size())))};
        request.label_table = add("labels.bin", data.labels->save());
        if (!data.excluded.empty()) request.files.excluded_words = add("excluded.txt", bytes_of(data.excluded.list()));
        request.outcome = add("outcome.txt", {});
        request.files.card = data.card;
    }
    TrainerInputs(const TrainerInputs&) = delete;
    TrainerInputs& operator=(const TrainerInputs&) = delete;
    ~TrainerInputs() {
        std::error_code unused;
        for (const fs::path& file : files_) fs::remove(file, unused);
    }

    LabelledTexts held_out;
    api::NetworkRequest request;

private:
    static std::string json_lines(const LabelledTexts& corpus, std::size_t first, std::size_t count) {
        std::string lines;
        for (std::size_t row = first; row < first + count; ++row) {
            lines += dump({{"text", corpus.texts[row]}, {"labels", corpus.labels[row]}}) + '\n';
        }
        return lines;
    }

    std::string add(const std::string& name, ByteView content) {
        folder_.write("work/" + name, content);
        return files_.emplace_back(folder_.path_of("work/" + name));
    }

    const StudyFolder& folder_;
    std::vector<fs::path> files_;
};

/// Changes when a file that a setting names is replaced. Vectors can take too long to read just for a hash.
Json file_dates(const Settings& settings) {
    Json dates = Json::array();
    for (const auto& setting : settings) {
        std::error_code missing;
        if (!fs::is_regular_file(setting.second, missing)) continue;
        dates.push_back(std::to_string(fs::last_write_time(setting.second, missing).time_since_epoch().count()));
    }
    return dates;
}

api::Classifier open_network(const std::string& path, const Bench& bench) {
    return api::open_classifier(std::array{api::ModelFile::read(path)}, bench.caller);
}

Json validation_of(const api::Classifier& classifier, const LabelledTexts& texts, const Bench& bench) {
    const IdLists gold = bench.data.labels->number(texts.labels);
    const std::size_t most_labels = std::ranges::max(texts.labels, {}, &LabelNames::size).size();
    std::vector<HeldOut> answers;
    for (Judgement& answer :
         api::judge(classifier, texts.texts, gold, closed_world(most_labels), bench.caller.workers)) {
        HeldOut& own = answers.emplace_back(HeldOut{.gold = std::move(answer.gold)});
        for (const RankedLabel& label : answer.ranked) own.best.push_back({label.label, label.score});
    }
    return Validation{{std::move(answers)}}.figures();
}

/// `work` is a place in the study's folder. The model is left beside it.
Json train_network(const TrainingOptions& options, const std::string& work, const Bench& bench) {
    TrainerInputs inputs(bench);
    api::NetworkRequest& request = inputs.request;
    request.method = options.method;
    request.settings = options.settings;
    request.work = bench.folder.path_of(work);
    request.out = request.work + ".pandect";
    request.restart_if_changed = true;
    request.threads = bench.caller.workers.threads;
    request.check(bench.caller);
    const bool succeeded = bench.trainer.run(request.words());

    Json outcome = Json::parse(std::ifstream(request.outcome), nullptr, false);
    if (!outcome.is_object()) throw Error("the trainer failed, or its Python lacks the package pandect");
    if (!succeeded) throw Error(outcome.value("error", "the trainer failed"));
    outcome["validation"] = validation_of(open_network(request.out, bench), inputs.held_out, bench);
    return outcome;
}

Json trained(const RunPlan& plan, const Candidate& candidate, const std::string& step, const Bench& bench) {
    const Settings& settings = candidate.options.settings;
    const std::string work = "work/" + step;
    const auto inputs = [&] {
        return Json::array({settings, file_dates(settings), bench.folder.fingerprint_of(work + ".pandect")});
    };
    std::optional<Json> figures = bench.folder.recall(step, inputs());
    bench.caller.note(plan.method + " on " + plan.features +
                      (figures ? ": kept from the earlier study" : ": training"));
    if (!figures) {
        figures = train_network(candidate.options, work, bench);
        bench.folder.remember(step, inputs(), *figures);
    }
    return *figures;
}

}  // namespace

void check_networks(const Bench& bench) {
    if (!bench.data.training.features.empty()) throw Error("it reads text, not numbered features");
    bench.trainer.check();
}

Json finish_network_run(const RunPlan& plan, const Bench& bench) {
    const auto step_of = [&](const Candidate& candidate) {
        return plan.name() + "." + std::to_string(hash_of(dump(candidate.settings)));
    };
    Json tried = Json::array();
    Json search = Json::array();
    for (const Candidate& candidate : plan.candidates) {
        Json figures;
        const std::string cause =
            failure_of(bench.caller, [&] { figures = trained(plan, candidate, step_of(candidate), bench); });
        Json& row = search.emplace_back(Json{{"settings", candidate.settings}});
        row.update(cause.empty() ? Json{{"validation", figures["validation"]}} : Json{{"cause", cause}});
        tried.push_back(std::move(figures));
    }
    const std::size_t best = best_validated(search);
    if (search[best].contains("cause")) throw Error(search[best]["cause"].get<std::string>());

    const std::string place = plan.model_place();
    const Bytes file = read_model_bytes(bench.folder.path_of("work/" + step_of(plan.candidates[best]) + ".pandect"));
    bench.folder.write(place, file);
    std::optional<Json> tested = bench.folder.recall(plan.name(), bench.folder.fingerprint_of(place));
    if (!tested) {
        tested = test_model(open_network(bench.folder.path_of(place), bench), bench);
        bench.folder.remember(plan.name(), bench.folder.fingerprint_of(place), *tested);
    }
    Json run{{"method", plan.method},
             {"features", plan.features},
             {"search", search.size() > 1 ? search : Json::array()},
             {"settings", plan.candidates[best].settings},
             {"model", place},
             {"model_bytes", file.size()}};
    run.update(tried[best]);
    run.update(*tested);
    return run;
}

}  // namespace pandect::study
