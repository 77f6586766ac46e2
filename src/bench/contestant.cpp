#include "bench/contestant.h"

#include <chrono>
#include <deque>
#include <format>
#include <fstream>

#include "base/error.h"
#include "base/strings.h"
#include "files/file_output.h"
#include "files/model_file.h"

namespace pandect::bench {
namespace {

constexpr std::size_t top = 5;
constexpr std::size_t single_documents = 1000;
constexpr int batch_runs = 3;

template <typename Work>
double seconds_of(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Linux starts the peak again from the present size.
void forget_peak() { std::ofstream("/proc/self/clear_refs") << 5; }

std::size_t peak_bytes() {
    std::ifstream status("/proc/self/status");
    std::size_t kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:" && status >> kilobytes) return kilobytes * 1024;
    }
    throw Error("the system does not tell the peak memory");
}

std::string as_json(const Ids& labels) {
    std::vector<std::string> numbers(labels.size());
    std::ranges::transform(labels, numbers.begin(), [](Id label) { return std::to_string(label); });
    return "[" + join(numbers, ",") + "]";
}

/// `number_of` gives the race's number for each of the scorer's labels.
void time_scorer(const Scorer& scorer, Batch documents, IdSpan number_of, const Path& own) {
    std::vector<Ids> answers(documents.size());
    const auto answer = [&](std::size_t row, std::size_t count) {
        for (const std::size_t end = row + count; row < end;) {
            for (Margins& labels :
                 scorer.score_batch(documents.subspan(row, std::min(scorer.batch_size(), end - row)), {top})) {
                keep_best(labels, top);
                Ids& best = answers[row++];
                best.resize(labels.size());
                std::ranges::transform(labels, best.begin(), [&](ScoredLabel one) { return number_of[one.label]; });
            }
        }
    };
    std::vector<double> batches(batch_runs);
    for (double& seconds : batches) seconds = seconds_of([&] { answer(0, answers.size()); });
    std::vector<double> singles(std::min(single_documents, answers.size()));
    for (std::size_t row = 0; row < singles.size(); ++row) singles[row] = seconds_of([&] { answer(row, 1); });
    std::ranges::sort(singles);

    std::vector<std::string> lists(answers.size());
    std::ranges::transform(answers, lists.begin(), as_json);
    write_whole(own / "score.json",
                bytes_of(std::format(R"({{"latency_seconds": {}, "batch_seconds": {}, "answers": [{}]}})",
                                     singles.at(singles.size() / 2), std::ranges::min(batches), join(lists, ","))));
}

}  // namespace

void Contestant::train(const Settings& settings, const Workers& workers) const {
    const Schema schema = read_schema(features);
    const SparseRows rows = read_features(features, "train");
    const IdLists labels = read_labels(features, "train");
    const Ids all = first_ids(rows.size());

    forget_peak();
    Fitted fitted;
    const double seconds =
        seconds_of([&] { fitted = method.train({schema, rows, labels, all, {}}, settings, workers); });
    write_whole(own / "train.json",
                bytes_of(std::format(R"({{"training_seconds": {}, "peak_bytes": {}}})", seconds, peak_bytes())));
    write_whole(own / "model", pack_model(fitted.scorer));
}

void Contestant::score() const {
    const Schema schema = read_schema(features);
    const SparseRows rows = read_features(features, "test");
    const Bytes stored = unpack_model(read_model_bytes(own / "model"));
    const auto scorer = method.load(stored, schema);
    const Words no_words = schema.vectorizer.split("");

    std::vector<Document> documents;
    documents.reserve(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) documents.push_back({no_words, rows[row]});
    time_scorer(*scorer, documents, first_ids(schema.labels.size()), own);
}

void score_model(const Path& features, const Path& own) {
    const LabelTable numbered = read_schema(features).labels;
    const Model model = read_model(own / "model");
    Ids number_of(model.labels().size());
    for (Id label = 0; label < number_of.size(); ++label) number_of[label] = numbered.find(model.labels().id(label));
    std::deque<Words> words;
    std::deque<SparseVector> rows;
    std::vector<Document> documents;
    for (const std::string& text : read_test_texts(features)) {
        const Words& split = words.emplace_back(model.vectorizer().split(text));
        documents.push_back({split, rows.emplace_back(model.vectorizer().transform(split))});
    }
    time_scorer(model.scorer(), documents, number_of, own);
}

}  // namespace pandect::bench
