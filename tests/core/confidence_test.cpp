#include "eval/headlines.h"
#include "support.h"

namespace pandect {
namespace {

/// Words that all subjects share, and `own` that lean towards this one.
std::string act_on(std::size_t subject, Random& random, std::size_t own = 15, std::size_t choices = 20) {
    return random_words(random, own, "subject" + std::to_string(subject) + "x", choices) +
           random_words(random, 30, "common", 40);
}

LabelledTexts acts(std::size_t documents, std::size_t subjects, bool chains = false) {
    Random random(1);
    LabelledTexts corpus;
    for (std::size_t row = 0; row < documents; ++row) {
        const std::size_t subject = row % subjects;
        corpus.texts.push_back(act_on(subject, random));
        corpus.labels.push_back({topic_label(subject)});
        if (chains) corpus.labels.back().push_back("volume-" + std::to_string(subject / 2));
    }
    return corpus;
}

std::size_t count_assigned(const Prediction& prediction) {
    return static_cast<std::size_t>(std::ranges::count(prediction.labels, true, &RankedLabel::assigned));
}

class NoneOfThese : public testing::TestWithParam<std::string> {};

TEST_P(NoneOfThese, TwoLabelsAndThirtyDocumentsTellTheirOwnKindFromStrangers) {
    const Model model = train(acts(30, 2), small_options(GetParam()));
    Random random(2);
    std::size_t own = 0;
    for (std::size_t text = 0; text < 20; ++text) {
        own += count_assigned(model.classify(act_on(text % 2, random), {}));
        const Prediction stranger = model.classify(act_on(9, random, 60, 500), {});
        EXPECT_EQ(count_assigned(stranger), 0U);
        EXPECT_NE(stranger.reason, "");
    }
    EXPECT_GE(own, 18U);
}

INSTANTIATE_TEST_SUITE_P(EveryMethod, NoneOfThese, testing::ValuesIn(method_names()), test_name);

TEST(NoneOfTheseLabels, AnotherSubjectInFamiliarWordsGetsAReasonUnlessTheBestIsAskedFor) {
    for (const bool chains : {false, true}) {
        const Model model = train(acts(120, 4, chains), {});
        Random random(3);
        const std::string stranger = act_on(9, random);
        const Prediction open = model.classify(stranger, {});
        EXPECT_EQ(open.reason, "none of the model's labels fits the text");
        EXPECT_EQ(count_assigned(open), 0U);
        EXPECT_LE(open.labels.at(0).score, 0.25);
        const Prediction closed = model.classify(stranger, {.always_assign = true});
        EXPECT_EQ(closed.reason, "");
        EXPECT_EQ(count_assigned(closed), chains ? 2U : 1U);
    }
}

TEST(NoneOfTheseLabels, ARareLabelWithAWordingOfItsOwnIsStillAssigned) {
    LabelledTexts corpus = acts(300, 4);
    Random random(4);
    const auto invoice = [&] { return random_words(random, 45, "item", 60); };
    for (int row = 0; row < 6; ++row) {
        corpus.texts.push_back(invoice());
        corpus.labels.push_back({"invoice"});
    }
    const Model model = train(corpus, {.method = "svm"});
    int assigned = 0;
    for (int text = 0; text < 20; ++text) assigned += assigned_to(model, invoice()) == Strings{"invoice"} ? 1 : 0;
    EXPECT_GE(assigned, 18);
}

TEST(FewExamples, NoScoreExceedsWhatTheRightAnswersSoFarVouchFor) {
    const std::vector<HeldOut> six_right(6, {{{0, 3}, {1, -3}}, {0}});
    const LabelTable table = LabelTable::build(std::vector<LabelNames>{{"a"}, {"b"}}, {});
    for (const Task task : {Task::single_label, Task::multi_label}) {
        const Answer answer =
            Decision::fit(task, six_right).answer({{0, 9}, {1, -9}}, {}, {.always_assign = true}, table);
        EXPECT_NEAR(answer.labels.at(0).score, 7.0 / 8, 1e-4);
    }
}

TEST(Headlines, WilsonsIntervalMatchesNewcombesExamples) {
    // Newcombe (1998), "Two-sided confidence intervals for the single proportion", table I.
    EXPECT_EQ(wilson_interval(100.0 * 81 / 263, 263), std::pair(25.53, 36.62));
    EXPECT_EQ(wilson_interval(0, 20), std::pair(0.0, 16.11));
}

TEST(Headlines, TwelveRightAnswersComeWithAWideIntervalAndTheCommonestLabelsShare) {
    std::vector<LabelNames> names(12, {"a"});
    std::fill_n(names.begin(), 3, LabelNames{"b"});
    std::vector<Judgement> answers(12, {{{0, 1, true}}, {0}});
    std::fill_n(answers.begin(), 3, Judgement{{{1, 1, true}}, {1}});
    EXPECT_EQ(describe(headline_figures(answers, LabelTable::build(names, {}), Task::single_label).at(0)),
              "accuracy 100.0 (95% interval 75.8 to 100.0; the commonest label alone gets 75.0)");
}

TEST(Headlines, RowsThatAreOnlyTheirLabelsNamesAreNotMeasured) {
    LabelledTexts corpus;
    for (const std::string kind : {"lease", "loan", "licence", "supply", "agency", "merger"}) {
        corpus.texts.push_back(kind + " AGREEMENT.");
        corpus.labels.push_back({kind + " agreement"});
    }
    Strings warnings;
    const api::Caller caller{.warn = [&](std::string warning) { warnings.push_back(std::move(warning)); }};
    EXPECT_TRUE(api::train({corpus}, {}, caller).card().figures.empty());
    EXPECT_TRUE(mentions(warnings, "6 rows left out of the figures"));
}

TEST(Training, RefusesACorpusWithOneLabel) {
    EXPECT_TRUE(refuses([] { train(acts(10, 1), {}); }, "at least two labels"));
}

}  // namespace
}  // namespace pandect
