#include <cmath>

#include "model/json_output.h"
#include "model/neural/finish_network.h"
#include "model/neural/neural_prediction.h"
#include "neural_support.h"

namespace pandect {
namespace {

constexpr std::size_t topics = 4;
constexpr Id first_word = 3;

/// Stands in for ONNX Runtime: a window that has a topic's first word speaks for that topic.
RunWindows network_for(const LabelTable& labels) {
    return [labels](std::span<const Ids> windows) {
        std::vector<float> logits;
        for (const Ids& window : windows) {
            logits.resize(logits.size() + topics, -4);
            for (const Id piece : window) {
                if (piece < first_word || piece >= first_word + topics) continue;
                logits[logits.size() - topics + labels.find(topic_label(piece - first_word))] = 4;
            }
        }
        return logits;
    };
}

Bytes neural_content(const LabelledTexts& corpus, const Model* sparse) {
    const LabelTable labels = LabelTable::build(corpus.labels, {});
    NeuralPart network{WordPieces(made_up_rules({"duty0", "duty1", "duty2", "duty3"})), {.pieces = 5, .most = 2}};
    return serialize(finish_network(std::move(network), network_for(labels), corpus, corpus, labels, sparse, {}).parts);
}

std::vector<float> logits_for(const Model& neural, std::string_view text) {
    return network_for(neural.labels())(windows_of(neural, text).pieces);
}

Strings assigned(const Model& model, const Prediction& prediction) {
    Strings ids;
    for (const RankedLabel& label : prediction.labels) {
        if (label.assigned) ids.emplace_back(model.labels().id(label.label));
    }
    std::ranges::sort(ids);
    return ids;
}

/// It cannot tell topics 2 and 3 apart, and numbers its labels in another order.
Model half_blind_sparse(LabelledTexts corpus) {
    corpus.texts.push_back(topic_words(1));
    corpus.labels.push_back({topic_label(1)});
    TrainingOptions options{.method = "svm"};
    options.features.vocabulary.excluded = ExcludedWords(topic_words(2) + " " + topic_words(3));
    return train(corpus, options);
}

TEST(NeuralModel, LaterWindowsCountWhereDevShowsThatTheyShould) {
    const Model neural(neural_content(made_up_corpus(120, topics, true), nullptr));
    const std::string text = topic_words(0) + " " + topic_words(2) + " 2024 " + topic_words(3);
    const Prediction prediction = classify_neural(neural, text, logits_for(neural, text), {4, false});
    EXPECT_EQ(assigned(neural, prediction), (Strings{"topic-0", "topic-2"}));
    EXPECT_EQ(prediction.coverage->windows, 2);
    EXPECT_EQ(prediction.coverage->words_read, 6);
    EXPECT_EQ(prediction.coverage->words, 9);
}

TEST(NeuralModel, AbstainsAsASparseModelDoes) {
    const Model neural(neural_content(made_up_corpus(40, topics, false), nullptr));
    for (const std::string_view text : {"", "...", "flour sugar eggs"}) {
        const Prediction prediction = classify_neural(neural, text, logits_for(neural, text), {4, true});
        EXPECT_TRUE(prediction.labels.empty()) << text;
        EXPECT_FALSE(prediction.reason.empty()) << text;
    }
}

TEST(NeuralModel, WrongLogitsAreCaught) {
    const Model neural(neural_content(made_up_corpus(40, topics, false), nullptr));
    EXPECT_TRUE(
        refuses([&] { classify_neural(neural, "duty0", std::vector<float>(3), {1, false}); }, "for each label"));
    EXPECT_TRUE(refuses([&] { classify_neural(neural, "duty0", std::vector(4, NAN), {1, false}); }, "not a number"));

    std::vector<float> answers = network_for(neural.labels())(neural.neural()->probes());
    answers.back() += 0.001F;
    EXPECT_TRUE(neural.neural()->answers_probes(answers));
    answers.back() += 0.1F;
    EXPECT_FALSE(neural.neural()->answers_probes(answers));
    EXPECT_FALSE(neural.neural()->answers_probes({}));
}

TEST(Fusion, MendsWhatTheSparseModelMissesAndKeepsItsEvidence) {
    const LabelledTexts corpus = made_up_corpus(120, topics, false);
    const Model sparse = half_blind_sparse(corpus);
    const Model neural(neural_content(corpus, &sparse));
    ASSERT_NE(sparse.labels().id(0), neural.labels().id(0));
    EXPECT_TRUE(neural.neural()->fusion->recommended);
    for (std::size_t topic = 0; topic < topics; ++topic) {
        const std::string text = topic_words(topic) + " whereas member state shall";
        const Prediction fused = classify_fused(neural, sparse, text, logits_for(neural, text), {1, true, true});
        EXPECT_EQ(assigned(sparse, fused), Strings{topic_label(topic)});
        EXPECT_FALSE(fused.evidence[0].empty());
    }
}

TEST(Fusion, IsNotRecommendedWithoutAGainAndHoldsForOneModelOnly) {
    const LabelledTexts corpus = made_up_corpus(40, topics, false);
    const Model sparse = train(corpus, {.method = "svm"});
    const Model neural(neural_content(corpus, &sparse));
    EXPECT_FALSE(neural.neural()->fusion->recommended);
    EXPECT_TRUE(refuses([&] { check_fusion(neural, half_blind_sparse(corpus)); }, "another model"));
    EXPECT_TRUE(refuses([&] { check_fusion(Model(neural_content(corpus, nullptr)), sparse); }, "⟨fuse⟩"));
}

TEST(NeuralModel, RandomDamageIsRefusedOrHarmless) {
    const LabelledTexts corpus = made_up_corpus(12, topics, true);
    const Model sparse = train(corpus, {.method = "svm"});
    const Bytes content = neural_content(corpus, &sparse);
    const auto is_probability = [](const RankedLabel& label) { return label.score >= 0 && label.score <= 1; };
    ASSERT_EQ(Model(content).method(), transformer_method);
    int refused = 0;
    for (Seed seed = 0; seed < 3000; ++seed) {
        Random random(seed);
        Bytes changed = content;
        const std::size_t at = random.below(changed.size());
        changed[at] = static_cast<std::uint8_t>(random.next());
        try {
            const Model neural(changed);
            const std::string& text = corpus.texts[0];
            const std::vector<float> logits(windows_of(neural, text).pieces.size() * neural.labels().trained_count(),
                                            1);
            ASSERT_EQ(neural.neural()->probes().size(), 2);
            ASSERT_FALSE(model_json(neural).empty());
            ASSERT_TRUE(std::ranges::all_of(classify_neural(neural, text, logits, {5, true}).labels, is_probability));
            ASSERT_TRUE(
                std::ranges::all_of(classify_fused(neural, sparse, text, logits, {5, true}).labels, is_probability));
        } catch (const Error&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 0);
    EXPECT_LT(refused, 3000);
}

}  // namespace
}  // namespace pandect
