// The loops that training and classifying spend their time in, on made-up documents and one thread.
#include <benchmark/benchmark.h>

#include "bench/made_up.h"
#include "files/model_file.h"
#include "model/json_output.h"
#include "solver/kmeans.h"
#include "solver/lane_solver.h"

namespace pandect::bench {
namespace {

using benchmark::DoNotOptimize;
using benchmark::State;

constexpr std::size_t label_count = 1000;
constexpr std::size_t words_per_document = 400;
constexpr std::size_t top = 5;

LabelledTexts held_out(Alphabet alphabet) {
    return make_up({200, label_count, words_per_document, alphabet, false, 1});
}

/// Made once, by the first case that needs it.
struct Fixture {
    LabelledTexts training = make_up({3000, label_count, words_per_document});
    LabelledTexts dev = held_out(Alphabet::ascii);
    LabelTable table = LabelTable::build(training.labels, {});
    Bytes file = pack_model(serialize(train_model(training, dev, table, {.method = "bonsai"}, {}).parts));
    Model model{unpack_model(file)};
    SparseRows features = model.vectorizer().transform(training.texts, {});
    IdLists labels = table.number(training.labels);

    static const Fixture& get() {
        static const Fixture fixture;
        return fixture;
    }

    std::vector<Words> dev_words() const {
        std::vector<Words> words;
        words.reserve(dev.texts.size());
        for (const std::string& text : dev.texts) words.push_back(model.vectorizer().split(text));
        return words;
    }
};

/// One iteration is one document. They take turns, so that neither the cache nor the branch predictor learns one.
template <typename Work>
void per_document(State& state, std::size_t count, Work&& work) {
    for (std::size_t row = 0; [[maybe_unused]] auto _ : state) {
        DoNotOptimize(work(row));
        row = (row + 1) % count;
    }
    state.SetItemsProcessed(state.iterations());
}

void split_words(State& state, Alphabet alphabet) {
    const std::vector<std::string> texts = held_out(alphabet).texts;
    const TextSettings settings;
    std::size_t bytes = 0;
    per_document(state, texts.size(), [&](std::size_t row) {
        bytes += texts[row].size();
        return Words(texts[row], settings);
    });
    state.SetBytesProcessed(static_cast<std::int64_t>(bytes));
}
BENCHMARK_CAPTURE(split_words, ascii, Alphabet::ascii);
BENCHMARK_CAPTURE(split_words, greek, Alphabet::greek);

void look_up_words(State& state) {
    const TermTable& terms = Fixture::get().model.vectorizer().blocks()[0].vocabulary.terms;
    const std::vector<Words> words = Fixture::get().dev_words();
    per_document(state, words.size(), [&](std::size_t row) {
        std::size_t known = 0;
        for (std::size_t word = 0; word < words[row].size(); ++word) known += terms.find(words[row][word]) != no_id;
        return known;
    });
}
BENCHMARK(look_up_words);

void transform_words(State& state) {
    const Vectorizer& vectorizer = Fixture::get().model.vectorizer();
    const std::vector<Words> words = Fixture::get().dev_words();
    per_document(state, words.size(), [&](std::size_t row) { return vectorizer.transform(words[row]); });
}
BENCHMARK(transform_words);

void k_means(State& state, KMeansOptions options) {
    const SparseRows& features = Fixture::get().features;
    SparseRows vectors;
    for (std::size_t row = 0; row < features.size(); ++row) {
        SparseVector vector(features[row].begin(), features[row].end());
        set_norm(vector, 1);
        vectors.push_back(vector);
    }
    const Ids members = first_ids(vectors.size());
    for ([[maybe_unused]] auto _ : state) DoNotOptimize(spherical_kmeans(vectors, members, options, 0));
}
BENCHMARK_CAPTURE(k_means, parabel, {.clusters = 2, .balanced = true})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(k_means, bonsai, {.clusters = 100})->Unit(benchmark::kMillisecond);

void solve_lanes(State& state) {
    constexpr Id lanes = lane_count;
    const Fixture& fixture = Fixture::get();
    std::vector<Example> examples;
    for (std::size_t row = 0; row < fixture.features.size(); ++row) {
        Example& example = examples.emplace_back(Example{.features = fixture.features[row], .member = ~LaneMask{0}});
        for (const Id label : fixture.labels[row]) example.positive |= label < lanes ? 1U << label : 0;
    }
    LaneSolver solver(fixture.model.vectorizer().feature_count(), true);
    for ([[maybe_unused]] auto _ : state) DoNotOptimize(solver.solve(examples, lanes, {}, 0));
}
BENCHMARK(solve_lanes)->Unit(benchmark::kMillisecond);

void score_trees(State& state) {
    const Fixture& fixture = Fixture::get();
    const std::vector<Words> words = fixture.dev_words();
    const SparseRows features = fixture.model.vectorizer().transform(fixture.dev.texts, {});
    per_document(state, words.size(),
                 [&](std::size_t row) { return fixture.model.scorer().score({words[row], features[row]}, {top}); });
}
BENCHMARK(score_trees);

void load_model(State& state) {
    const Bytes& file = Fixture::get().file;
    for ([[maybe_unused]] auto _ : state) DoNotOptimize(Model(unpack_model(file)));
    state.SetBytesProcessed(state.iterations() * std::ssize(file));
}
BENCHMARK(load_model)->Unit(benchmark::kMillisecond);

void write_json(State& state) {
    const Fixture& fixture = Fixture::get();
    std::vector<Prediction> predictions;
    predictions.reserve(fixture.dev.texts.size());
    for (const std::string& text : fixture.dev.texts) predictions.push_back(fixture.model.classify(text, {top}));
    per_document(state, predictions.size(), [&](std::size_t row) {
        return prediction_json(fixture.model.labels(), predictions[row], "", "32024R1689", {});
    });
}
BENCHMARK(write_json);

}  // namespace
}  // namespace pandect::bench
