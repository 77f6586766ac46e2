#include "study/network_run.h"

#include <format>
#include <fstream>

#include "base/error.h"
#include "io/classifier.h"
#include "io/file_input.h"
#include "io/model_file.h"
#include "model/envelope.h"
#include "study/run.h"
#include "study/validation.h"
#include "text/given_features.h"

namespace pandect::study {
namespace {

namespace fs = std::filesystem;

/// The documents as files for the trainer. They are whole texts, so they go again when it has finished.
class TrainerInputs {
public:
    TrainerInputs(const Bench& bench, const ExcludedWords& excluded_words) : folder_(bench.folder) {
        const StudyData& data = bench.data;
        const bool has_dev = !data.dev.texts.empty();
        held_out = has_dev ? data.dev : select_documents(data.training, data.folds[0].held_out);
        const LabelledTexts training = has_dev ? data.training : select_documents(data.training, data.folds[0].rest);
        // One file for each source, since a small source counts more.
        for (std::size_t first = 0, source = 0; const std::size_t size : training.source_sizes) {
            const std::string name = std::format("{}-{}.jsonl", source + 1, bench.card.data.at(source).name);
            if (size > 0) add("--data=", name, bytes_of(json_lines(training, first, size)));
            first += size;
            ++source;
        }
        add("--dev=", "dev.jsonl", bytes_of(json_lines(held_out, 0, held_out.texts.size())));
        add("--label-table=", "labels.bin", data.labels.save());
        if (!excluded_words.empty()) add("--exclude-words=", "excluded.txt", bytes_of(excluded_words.list()));
    }
    TrainerInputs(const TrainerInputs&) = delete;
    TrainerInputs& operator=(const TrainerInputs&) = delete;
    ~TrainerInputs() {
        std::error_code unused;
        for (const fs::path& file : files_) fs::remove(file, unused);
    }

    LabelledTexts held_out;
    std::vector<std::string> flags;

private:
    static std::string json_lines(const LabelledTexts& corpus, std::size_t first, std::size_t count) {
        std::string lines;
        for (std::size_t row = first; row < first + count; ++row) {
            lines += dump({{"text", corpus.texts[row]}, {"labels", corpus.labels[row]}}) + '\n';
        }
        return lines;
    }

    void add(const std::string& flag, const std::string& name, ByteView content) {
        folder_.write("work/" + name, content);
        flags.push_back(flag + files_.emplace_back(folder_.path_of("work/" + name)).string());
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

Json validation_of(const Classifier& classifier, const LabelledTexts& texts, const Bench& bench) {
    const IdLists gold = bench.data.labels.number(texts.labels);
    std::vector<HeldOut> answers(gold.size());
    bench.workers.for_each("Validating", answers.size(), [&](std::size_t row, unsigned) {
        answers[row].gold.assign(gold[row].begin(), gold[row].end());
        for (const RankedLabel& label : classifier.classify(texts.texts[row], closed_world(gold[row].size())).labels) {
            answers[row].best.push_back({label.label, label.score});
        }
    });
    return Validation{{std::move(answers)}}.figures();
}

/// `work` is a place in the study's folder. The model is left beside it.
Json train(const Settings& settings, const ExcludedWords& excluded_words, const std::string& work, const Bench& bench) {
    const fs::path folder = bench.folder.path_of(work);
    const std::string model = folder.string() + ".pandect";
    const TrainerInputs inputs(bench, excluded_words);
    std::vector<std::string> flags = trainer_flags(settings);
    flags.insert(flags.end(), inputs.flags.begin(), inputs.flags.end());
    flags.insert(flags.end(),
                 {"--work=" + folder.string(), "--out=" + model, "--restart-if-changed",
                  "--command=" + bench.card.command, "--threads=" + std::to_string(bench.workers.threads)});
    bench.trainer.run(flags);

    Json figures = Json::parse(std::ifstream(folder / "history.json"));
    figures["validation"] = validation_of(Classifier(model, ""), inputs.held_out, bench);
    return figures;
}

Json trained(const RunPlan& plan, const Candidate& candidate, const std::string& step, const Bench& bench) {
    Settings settings = candidate.settings;
    settings.insert(plan.network->begin(), plan.network->end());
    const std::string work = "work/" + step;
    const auto inputs = [&] {
        return Json::array({settings, file_dates(settings), bench.folder.fingerprint_of(work + ".pandect")});
    };
    std::optional<Json> figures = bench.folder.recall(step, inputs());
    bench.tell(plan.method + " on " + plan.features + (figures ? ": kept from the earlier study" : ": training"));
    if (!figures) {
        figures = train(settings, candidate.options.features.vocabulary.excluded, work, bench);
        bench.folder.remember(step, inputs(), *figures);
    }
    return *figures;
}

}  // namespace

void check_networks(const Bench& bench) {
    if (is_given_features(bench.data.training.texts.front())) throw Error("it reads text, not numbered features");
    bench.trainer.check();
}

Json finish_network_run(const RunPlan& plan, const Bench& bench) {
    const auto step_of = [&](const Candidate& candidate) {
        return plan.name() + "." + std::to_string(hash_of(bytes_of(dump(candidate.settings))));
    };
    Json tried = Json::array();
    Json search = Json::array();
    for (const Candidate& candidate : plan.candidates) {
        Json figures;
        const std::string cause = failure_of([&] { figures = trained(plan, candidate, step_of(candidate), bench); });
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
        const Classifier classifier(bench.folder.path_of(place), "");
        tested = test_model([&](std::string_view text, const Query& query) { return classifier.classify(text, query); },
                            bench);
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
