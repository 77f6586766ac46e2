#include <hwy/targets.h>

#include <algorithm>
#include <cmath>

#include "support.h"

namespace pandect {
namespace {

std::vector<float> scores_of(const Model& model, std::string_view text) {
    std::vector<float> scores;
    for (const RankedLabel& label : model.classify(text, {100}).labels) scores.push_back(label.score);
    return scores;
}

class EveryMethod : public testing::TestWithParam<std::string> {
protected:
    static TrainingOptions options() { return small_options(GetParam()); }
    static bool takes_several_labels() { return !is_single_label_only(GetParam()); }
};

class EveryMultiLabelMethod : public EveryMethod {};

INSTANTIATE_TEST_SUITE_P(, EveryMethod, testing::ValuesIn(method_names()), test_name);
INSTANTIATE_TEST_SUITE_P(, EveryMultiLabelMethod, testing::ValuesIn(method_names(is_single_label_only)), test_name);

TEST_P(EveryMethod, AssignsOneLabelWhereEveryTrainingDocumentHasOne) {
    const Model model = train(made_up_corpus(120, 20, false), options());
    for (std::size_t topic = 0; topic < 20; ++topic) {
        EXPECT_EQ(assigned_to(model, topic_words(topic)), Strings{topic_label(topic)});
    }
    EXPECT_EQ(model.classify(topic_words(1) + " " + topic_words(2), {.top = 0, .always_assign = true}).labels.size(),
              1U);
}

TEST_P(EveryMultiLabelMethod, AssignsBothTopicsOfADocumentThatHasTwo) {
    Strings assigned =
        assigned_to(train(made_up_corpus(200, 6, true), options()), topic_words(1) + " " + topic_words(4));
    std::ranges::sort(assigned);
    EXPECT_EQ(assigned, (Strings{"topic-1", "topic-4"}));
}

TEST_P(EveryMethod, WritesTheSameBytesOnOneThreadAndOnTwo) {
    const LabelledTexts corpus = made_up_corpus(200, 40, takes_several_labels());
    EXPECT_EQ(serialize(train_parts(corpus, options(), 1)), serialize(train_parts(corpus, options(), 2)));
}

TEST_P(EveryMethod, TrainsAndScoresToTheSameBitsOnEveryInstructionSet) {
    const LabelledTexts corpus = made_up_corpus(100, 20, takes_several_labels());
    const Bytes model = serialize(train_parts(corpus, options()));
    const std::vector<float> scores = scores_of(Model(model), corpus.texts[0]);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_EQ(serialize(train_parts(corpus, options())), model) << hwy::TargetName(target);
        EXPECT_EQ(scores_of(Model(model), corpus.texts[0]), scores) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_P(EveryMultiLabelMethod, LearnsALabelOnEveryRowBesideALabelOnOneRow) {
    LabelledTexts corpus = made_up_corpus(40, 4, false);
    for (LabelNames& labels : corpus.labels) labels.emplace_back("always");
    corpus.labels[0].emplace_back("once");
    Strings assigned = assigned_to(train(corpus, options()), topic_words(1));
    std::ranges::sort(assigned);
    EXPECT_EQ(assigned, (Strings{"always", "topic-1"}));
}

TEST_P(EveryMethod, LearnsACorpusWithOneRowOfEachLabel) {
    TrainingOptions lenient = options();
    lenient.features.vocabulary.min_df = 1;
    const Model model = train(made_up_corpus(2, 2, false), lenient);
    EXPECT_EQ(model.classify(topic_words(0), {.top = 0, .always_assign = true}).labels.size(), 1U);
}

TEST_P(EveryMultiLabelMethod, AssignsAllOfManyLabelsThatAlwaysOccurTogether) {
    LabelledTexts corpus = made_up_corpus(30, 2, false);
    for (std::size_t row = 0; row < 30; row += 2) corpus.labels[row] = {"a", "b", "c", "d", "e", "f", "g", "h", "i"};
    EXPECT_EQ(assigned_to(train(corpus, options()), corpus.texts[0]).size(), 9U);
}

TEST_P(EveryMethod, GivesProbabilitiesInOrderUnderAnySettings) {
    for (Seed seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const auto from_one_to = [&](std::size_t most) { return static_cast<Id>(1 + random.below(most)); };
        TrainingOptions varied = options();
        varied.features = {
            .vocabulary = {.min_df = 1}, .weighting = static_cast<Weighting>(seed % 3), .ngrams = from_one_to(3)};
        varied.settings = {
            .loss = static_cast<Loss>(seed % 2),
            .cost = std::pow(10.0F, random.unit() * 12 - 6),
            .trees = from_one_to(3),
            .children = 1 + from_one_to(20),
            .max_leaf_labels = from_one_to(20),
            .max_depth = from_one_to(6),
            .beam = from_one_to(4),
            .representation = Strings{"i", "o", "io"}[random.below(3)],
            .smoothing = static_cast<float>(seed % 4),
            .growth = {static_cast<Criterion>(seed % 2), 1 + static_cast<Id>(seed % 5), 2, seed % 3 == 0},
            .neighbours = {1 + static_cast<Id>(seed * 2), seed % 2 == 0},
            .kernel = {.kind = static_cast<KernelKind>(seed / 3 % 3), .degree = 1 + static_cast<Id>(seed % 10)},
            .mlp = {.layers = 1 + static_cast<Id>(seed % 3),
                    .units = 1 + static_cast<Id>(seed),
                    .epochs = 2,
                    .batch = 7},
            .seed = random.next()};
        const std::size_t topics = 1 + from_one_to(40);
        const LabelledTexts corpus = made_up_corpus(1 + from_one_to(50), topics, takes_several_labels());
        const std::vector<float> scores = scores_of(train(corpus, varied), corpus.texts[0]);
        ASSERT_FALSE(scores.empty()) << "seed " << seed;
        EXPECT_TRUE(std::ranges::is_sorted(scores, std::greater{})) << "seed " << seed;
        for (const float score : scores) EXPECT_TRUE(score >= 0 && score <= 1) << "seed " << seed;
    }
}

}  // namespace
}  // namespace pandect
