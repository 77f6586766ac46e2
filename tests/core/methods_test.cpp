#include <hwy/targets.h>

#include <algorithm>
#include <cmath>
#include <format>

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

/// A value for each of the method's options, from its own table. Whole numbers stay small, to be quick.
Settings random_settings(std::string_view method, Random& random) {
    Settings settings;
    for (const Option& option : find_method(method).options({})) {
        const auto [least, most] = option.range;
        if (option.name == "strategy" || option.name == "rate" || random.below(4) == 0) continue;
        if (option.kind == Option::Kind::whole) {
            settings[option.name] = std::to_string(static_cast<std::size_t>(least) + random.below(6));
        } else if (!option.words.empty()) {
            settings[option.name] = option.words[random.below(option.words.size())];
        } else {
            settings[option.name] = std::format("{}", std::clamp(std::pow(10.0, random.unit() * 12 - 6), least, most));
        }
    }
    settings.emplace("epochs", "2");
    settings.emplace("trees", "3");
    return settings;
}

TEST_P(EveryMethod, GivesProbabilitiesInOrderUnderAnySettings) {
    for (Seed seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const auto from_one_to = [&](std::size_t most) { return static_cast<Id>(1 + random.below(most)); };
        TrainingOptions varied = options();
        varied.features = {
            .vocabulary = {.min_df = 1}, .weighting = static_cast<Weighting>(seed % 3), .ngrams = from_one_to(3)};
        varied.settings = random_settings(GetParam(), random);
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
