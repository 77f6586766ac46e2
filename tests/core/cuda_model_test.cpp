#include <sstream>

#include "backends/cuda/device_training.h"
#include "bench/cuda/agreement.h"
#include "bench/cuda/benchmark.h"
#include "bench/cuda/device_model.h"
#include "bench/made_up.h"
#include "host_device.h"
#include "methods/linear/svm.h"
#include "support.h"

namespace pandect::cuda {
namespace {

void expect_the_cpus_predictions(const ModelParts& parts, std::size_t top) {
    HostDevice device;
    const Model on_device = model_on(device, serialize(parts));
    const Model on_cpu(serialize(parts));
    std::string many_topics;
    for (std::size_t topic = 0; topic < 20; ++topic) many_topics += topic_words(topic) + " ";
    const Strings texts{topic_words(3) + " shall", "", "xyzzy plugh", topic_words(1) + " annex " + topic_words(7),
                        many_topics};
    for (const bool explain : {false, true}) {
        const auto found = on_device.classify(texts, {top, explain}, {.threads = 2});
        for (std::size_t text = 0; text < texts.size(); ++text) {
            const Prediction expected = on_cpu.classify(texts[text], {top, explain});
            EXPECT_EQ(found[text].reason, expected.reason);
            ASSERT_EQ(found[text].labels.size(), expected.labels.size()) << texts[text];
            ASSERT_EQ(found[text].evidence.size(), expected.evidence.size());
            for (std::size_t place = 0; place < expected.labels.size(); ++place) {
                EXPECT_NEAR(found[text].labels[place].score, expected.labels[place].score, 1e-4);
                EXPECT_EQ(found[text].labels[place].assigned, expected.labels[place].assigned);
            }
        }
        EXPECT_EQ(on_cpu.labels().id(found[0].labels.at(0).label), topic_label(3));
        if (explain) {
            EXPECT_FALSE(found[0].evidence.at(0).empty());
        }
    }
}

class CudaMethod : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Each, CudaMethod, testing::Values("auto", "svm", "logistic", "parabel", "bonsai"), test_name);

TEST_P(CudaMethod, PredictsAsTheCpuDoesForEachTask) {
    ModelParts parts = train_parts(made_up_corpus(120, 20, true), small_options(GetParam()));
    for (const Task task : {Task::multi_label, Task::single_label, Task::chain}) {
        parts.decision.task = task;
        expect_the_cpus_predictions(parts, 3);
    }
}

TEST(CudaModel, NeverCutsAnAssignedLabel) {
    ModelParts parts = train_parts(made_up_corpus(210, 70, true), small_options("svm"));
    parts.decision = {.slope = 1, .threshold = 0.01F};
    ASSERT_EQ(Model(serialize(parts)).classify(topic_words(3), {0}).labels.size(), 70U);
    expect_the_cpus_predictions(parts, 0);
}

TEST(CudaModel, DecidesOneVsOneDuels) {
    TrainingOptions options = small_options("svm");
    options.settings["strategy"] = "one-vs-one";
    expect_the_cpus_predictions(train_parts(made_up_corpus(60, 10, false), options), 3);
}

TEST(CudaModel, RefusesOtherMethodsAndAFullDevice) {
    HostDevice device;
    const LabelledTexts corpus = made_up_corpus(30, 3, false);
    EXPECT_TRUE(refuses([&] { model_on(device, serialize(train_parts(corpus, small_options("knn")))); },
                        "CUDA runs auto, svm, logistic, parabel and bonsai models, and this one's method is knn"));
    device.capacity = 100;
    EXPECT_TRUE(
        refuses([&] { model_on(device, serialize(train_parts(corpus, small_options("svm")))); }, "out of memory"));
    EXPECT_EQ(device.bytes_in_use, 0U);
}

TEST(CudaModel, IsTrainedOnTheDeviceOrRefused) {
    struct CountingDevice final : HostDevice {
        void launch(const Kernel& kernel, std::size_t blocks) override {
            ++launches;
            HostDevice::launch(kernel, blocks);
        }
        std::size_t launches = 0;
    };
    const auto device = std::make_shared<CountingDevice>();
    const auto train_there = [&](const std::string& method, Settings settings) {
        const api::TrainingRequest request{
            .method = method, .settings = std::move(settings), .trainer = train_on(device)};
        return Model(api::train({.training = made_up_corpus(30, 3, false)}, request, {}).content());
    };
    for (const std::string method : {"auto", "svm"}) {
        device->launches = 0;
        EXPECT_EQ(assigned_to(train_there(method, {}), topic_words(2) + " shall annex"), Strings{topic_label(2)});
        EXPECT_GT(device->launches, 0U) << method;
    }
    EXPECT_TRUE(refuses([&] { train_there("bonsai", {}); }, "a GPU does not train bonsai, only svm and auto"));
    EXPECT_TRUE(refuses([&] { train_there("svm", {{"strategy", "one-vs-one"}}); }, "does not train one-vs-one"));
}

/// Two groups of lanes, one of them part empty; more rows than a block takes at once, some held out and some weighted.
class CudaTraining : public testing::Test {
protected:
    CudaTraining() {
        for (Id row = 0; row < corpus.texts.size(); ++row) {
            if (row % 20 != 0) rows.push_back(row);
            minor.push_back(row % 7 == 0);
        }
    }

    static LabelledTexts make_corpus() {
        LabelledTexts made = bench::make_up({.documents = 280, .labels = 19, .words = 20});
        made.texts[1].clear();
        for (std::size_t text = 100; text < 130; ++text) made.texts[2] += made.texts[text];
        return made;
    }

    const LabelledTexts corpus = make_corpus();
    const Schema schema{Vectorizer::fit(corpus.texts, {.vocabulary = {.min_df = 1}}, {}),
                        LabelTable::build(corpus.labels, {})};
    const SparseRows features = schema.vectorizer.transform(corpus.texts, {});
    const IdLists labels = schema.labels.number(corpus.labels);
    Ids rows;
    std::vector<bool> minor;

    TrainingSet data() const { return {schema, features, labels, rows, corpus.texts, &minor}; }
};

TEST_F(CudaTraining, ReachesTheCpusOptimumWithEitherLoss) {
    ASSERT_GT(schema.vectorizer.feature_count(), CollectWeights::slice_features);
    for (const Loss loss : {Loss::squared_hinge, Loss::hinge}) {
        const SolverOptions options{.loss = loss, .cost = 0.5F, .tolerance = 1e-3F, .max_passes = 200};
        HostDevice device;
        const auto on_cpu = pandect::train_one_vs_rest(data(), options, 0, {});
        const auto on_device = train_one_vs_rest(device, data(), options, 0);
        ASSERT_EQ(on_device.size(), 19U);
        for (Id label = 0; label < on_cpu.size(); ++label) {
            EXPECT_NEAR(
                objective(on_device[label], label, data(), options) / objective(on_cpu[label], label, data(), options),
                1, 1e-3);
            EXPECT_NEAR(on_device[label].bias, on_cpu[label].bias, 1e-2);
        }
    }
}

TEST_F(CudaTraining, DependsOnNeitherThreadOrderNorWavesAndPrunesAfterwards) {
    HostDevice device(1);
    HostDevice other(2);
    std::vector<Hyperplane> whole = train_one_vs_rest(device, data(), {.max_passes = 3}, 0);
    const std::vector<Hyperplane> pruned = train_one_vs_rest(other, data(), {.max_passes = 3, .prune = 0.1F}, 0, 1);
    for (std::size_t label = 0; label < whole.size(); ++label) {
        EXPECT_TRUE(std::ranges::is_sorted(whole[label].weights, {}, &Entry::index));
        EXPECT_GT(std::erase_if(whole[label].weights, [](Entry weight) { return std::abs(weight.value) < 0.1F; }), 0U);
        EXPECT_EQ(pruned[label].weights, whole[label].weights);
        EXPECT_EQ(pruned[label].bias, whole[label].bias);
    }
    EXPECT_TRUE(train_one_vs_rest(device, data(), {.max_passes = 1, .prune = 1e9F}, 0)[0].weights.empty());
}

/// Loses the last document of each batch, and the later passes of training.
class FaultyDevice final : public HostDevice {
    void launch(const Kernel& kernel, std::size_t blocks) override {
        const auto* sweep = std::get_if<TrainPass>(&kernel);
        if (sweep == nullptr || sweep->pass == 0) HostDevice::launch(kernel, blocks);
        if (const auto* weigh = std::get_if<WeighTerms>(&kernel)) weigh->documents.units[blocks - 1] = 0;
    }
};

TEST(CudaBenchmark, PassesASoundDeviceAndFailsAFaultyOne) {
    HostDevice sound;
    FaultyDevice faulty;
    for (Device* device : std::initializer_list<Device*>{&sound, &faulty}) {
        std::ostringstream report;
        const Race race{.device = *device,
                        .training = bench::make_up({.documents = 60, .labels = 12, .words = 30}),
                        .test = bench::make_up({.documents = 16, .labels = 12, .words = 30, .seed = 1}),
                        .upload_rival = upload_linear,
                        .report = report};
        const bool is_sound = device == &sound;
        EXPECT_EQ(check_small_models(*device, report), is_sound) << report.str();
        EXPECT_EQ(race_scoring(race, "svm"), is_sound) << report.str();
        EXPECT_EQ(race_scoring(race, "bonsai"), is_sound) << report.str();
        EXPECT_EQ(race_training(race), is_sound) << report.str();
        EXPECT_NE(report.str().find("\n| 16 | "), std::string::npos);
    }
}

}  // namespace
}  // namespace pandect::cuda
