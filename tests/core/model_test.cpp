#include <cmath>

#include "model/json_output.h"
#include "support.h"

namespace pandect {
namespace {

const Model& small_model() {
    static const Model model = train(made_up_corpus(1000, 5, true), {.method = "svm"});
    return model;
}

std::string result_for(std::string_view text) {
    return prediction_json(small_model().labels(), small_model().classify(text, {5}), text, std::nullopt, {});
}

TEST(Classify, SpacingDoesNotChangeAScore) {
    ASSERT_EQ(assigned_to(small_model(), "duty1 permit1 levy1"), Strings{"topic-1"});
    for (const char* text :
         {"duty1\u00A0permit1\u2009levy1", "duty1\r\npermit1\r\nlevy1\r\n", " duty1  permit1\tlevy1\n"}) {
        EXPECT_EQ(result_for(text), result_for("duty1 permit1 levy1"));
    }
    EXPECT_EQ(result_for(std::string(600, ' ') + "duty1 permit1 levy1"), result_for("duty1 permit1 levy1"));
}

TEST(Classify, ATextWithNothingToGoOnHasNoLabelsAndAReason) {
    for (const auto& [text, reason] :
         {std::pair("", "the text has no words"), std::pair("?! … §", "the text has no words"),
          std::pair("νόμος περί φόρων", "the model knows none of the text's words")}) {
        const Prediction prediction = small_model().classify(text, {5});
        EXPECT_TRUE(prediction.labels.empty());
        EXPECT_EQ(prediction.reason, reason);
    }
}

TEST(Classify, AnotherLanguageWithOneKnownWordGetsNoLabels) {
    const Prediction prediction = small_model().classify(
        "Με τον παρόντα νόμο ρυθμίζονται θέματα φορολογίας εισοδήματος και καταργείται κάθε αντίθετη διάταξη duty1",
        {5});
    EXPECT_TRUE(prediction.labels.empty());
    EXPECT_EQ(prediction.recognition.words, 14U);
    EXPECT_EQ(prediction.recognition.known, 1U);
}

TEST(Classify, ARecipeInKnownButRareWordsIsAssignedNothing) {
    const std::string recipe =
        "cream butter with sugar beat eggs fold flour add milk vanilla pour into tin bake until golden then cool slice";
    LabelledTexts corpus = made_up_corpus(1000, 5, true);
    const Words words(recipe, {});
    for (std::size_t row = 0; row < 2 * words.size(); ++row) corpus.texts[row].append(" ").append(words[row / 2]);
    const Prediction prediction = train(corpus, {.method = "svm"}).classify(recipe, {5});
    EXPECT_EQ(prediction.reason, "the wording is unlike the documents that the model learned from");
    ASSERT_EQ(prediction.labels.size(), 5U);
    for (const RankedLabel& label : prediction.labels) EXPECT_TRUE(!label.assigned && label.score <= 0.25F);
}

TEST(Classify, TheLastOf300000WordsIsRead) {
    std::string text;
    for (int word = 1; word < 300000; ++word) text += "annex ";
    const Prediction prediction = small_model().classify(text + "duty3", {1});
    EXPECT_EQ(prediction.recognition.words, 300000U);
    EXPECT_EQ(small_model().labels().id(prediction.labels.at(0).label), "topic-3");
}

TEST(Decision, TopNeverCutsAnAssignedLabel) {
    const auto ranked = Decision{.slope = 1, .intercept = 0}
                            .answer({{0, -1}, {1, 0.5F}, {2, std::log(3.0F)}}, {}, {1}, small_model().labels())
                            .labels;
    ASSERT_EQ(ranked.size(), 2U);
    EXPECT_EQ(ranked[0].label, 2U);
    EXPECT_NEAR(ranked[0].score, 0.75, 1e-6);  // 1 / (1 + 1/3)
    EXPECT_TRUE(ranked[1].assigned);
}

TEST(Decision, ASingleLabelIsScoredByItsLeadOverItsRival) {
    const auto ranked = Decision{Task::single_label, 1, 0}
                            .answer({{0, -2 - std::log(4.0F)}, {1, -2}}, {}, {2}, small_model().labels())
                            .labels;
    EXPECT_NEAR(ranked.at(0).score, 0.8, 1e-6);
    EXPECT_NEAR(ranked.at(1).score, 0.2, 1e-6);
    EXPECT_TRUE(ranked[0].assigned && !ranked[1].assigned);
}

TEST(Decision, CalibrationRecoversTheCurveThatMadeTheData) {
    Random random(2);
    std::vector<HeldOut> documents(20000);
    for (HeldOut& document : documents) {
        const float margin = random.unit() * 4 - 2;
        const bool right = random.unit() < 1 / (1 + std::exp(-(3 * margin - 1)));
        document = {{{0, margin}}, right ? Ids{0} : Ids{}};
    }
    const Decision decision = Decision::fit(Task::multi_label, documents);
    EXPECT_NEAR(decision.slope, 3, 0.15);
    EXPECT_NEAR(decision.intercept, -1, 0.1);
}

}  // namespace
}  // namespace pandect
