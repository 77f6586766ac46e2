#include <algorithm>

#include "model/best_passage.h"
#include "support.h"

namespace pandect {
namespace {

class EvidenceOf : public testing::TestWithParam<std::string> {
protected:
    static Model model_of(const LabelledTexts& corpus) { return train(corpus, small_options(GetParam())); }
};

class EvidenceOfAnyMethod : public EvidenceOf {};

/// These hear only some of a text's words, or take only one label. The strictest tests are for the others.
bool is_coarse(std::string_view method) {
    return is_single_label_only(method) || method == "knn" || method == "decision-tree" || method == "random-forest";
}

INSTANTIATE_TEST_SUITE_P(, EvidenceOf, testing::ValuesIn(method_names(is_coarse)), test_name);
INSTANTIATE_TEST_SUITE_P(, EvidenceOfAnyMethod, testing::ValuesIn(method_names()), test_name);

float score_of(const Model& model, Id label, std::string_view text) {
    const std::vector<RankedLabel> labels = model.classify(text, {100}).labels;
    const auto found = std::ranges::find(labels, label, &RankedLabel::label);
    return found == labels.end() ? 0 : found->score;
}

std::string blanked(std::string text, std::span<const ByteRange> places) {
    for (const auto [begin, end] : places) text.replace(begin, end - begin, end - begin, ' ');
    return text;
}

TEST_P(EvidenceOfAnyMethod, IsStrongestForAWordOfTheTopic) {
    const LabelledTexts corpus = made_up_corpus(60, 4, false);
    const Model model = model_of(corpus);
    // A single tree knows one of the topics only by the words that it lacks.
    std::size_t unexplained = 0;
    for (std::size_t topic = 0; topic < 4; ++topic) {
        const std::vector<Evidence> evidence = model.classify("annex " + topic_words(topic), {1, true}).evidence.at(0);
        unexplained += evidence.empty() ? 1 : 0;
        if (evidence.empty()) continue;
        EXPECT_NE(topic_words(topic).find(evidence[0].text), std::string::npos) << evidence[0].text;
        EXPECT_GT(evidence[0].weight, 0);
    }
    EXPECT_EQ(unexplained, GetParam() == "decision-tree" ? 1U : 0U);
}

TEST_P(EvidenceOf, PointsAtEveryPlaceOfAWordAsItIsWritten) {
    const std::string text = "«Member» DUTY2, annex — Duty2.";
    const Prediction prediction = model_of(made_up_corpus(200, 6, true)).classify(text, {1, true});
    const Evidence& strongest = prediction.evidence.at(0).at(0);
    EXPECT_EQ(strongest.text, "DUTY2");
    EXPECT_GT(strongest.weight, 0);
    ASSERT_EQ(strongest.places.size(), 2U);
    EXPECT_EQ(blanked(text, strongest.places), "«Member»      , annex —      .");
}

TEST_P(EvidenceOf, CountsARivalsWordAgainstALabel) {
    const Prediction prediction =
        model_of(made_up_corpus(200, 6, false)).classify(topic_words(1) + " levy4", {1, true});
    const std::vector<Evidence>& evidence = prediction.evidence.at(0);
    const auto rival = std::ranges::find(evidence, "levy4", &Evidence::text);
    ASSERT_NE(rival, evidence.end());
    EXPECT_LT(rival->weight, 0);
}

TEST_P(EvidenceOf, CostsMoreToDeleteThanAsManyOtherWords) {
    const LabelledTexts corpus = made_up_corpus(200, 6, true);
    const Model model = model_of(corpus);
    for (const std::string& text : std::span(corpus.texts).first(30)) {
        const Prediction prediction = model.classify(text, {1, true});
        std::vector<ByteRange> evidence;
        for (std::size_t place = 0; const Evidence& piece : prediction.evidence.at(0)) {
            if (place++ < 3 && piece.weight > 0)
                evidence.insert(evidence.end(), piece.places.begin(), piece.places.end());
        }
        const Words rest(blanked(text, evidence), {});
        const std::size_t deleted = Words(text, {}).size() - rest.size();
        std::vector<ByteRange> others;
        for (std::size_t word = 0; word < std::min(deleted, rest.size()); ++word) {
            others.push_back(rest.source(word));
        }
        const Id label = prediction.labels[0].label;
        EXPECT_LT(score_of(model, label, blanked(text, evidence)), score_of(model, label, blanked(text, others)) - 0.2F)
            << text;
    }
}

/// Two topics, of which the first also has a number, a function word and a citation to itself.
Model model_of_orders(bool joins_citations) {
    Random random(1);
    LabelledTexts corpus;
    for (std::size_t row = 0; row < 60; ++row) {
        const std::string own = row % 2 == 0 ? "Protection of personal data: whereas 77, Regulation (EU) 2016/679. "
                                             : "Quotas for herring, Regulation (EU) 1380/2013. ";
        corpus.texts.push_back(own + random_words(random, 12, "word", 40));
        corpus.labels.push_back({row % 2 == 0 ? "a" : "b"});
    }
    return train(corpus, {.method = "svm", .features = {.text = {.joins_citations = joins_citations}}});
}

TEST(Evidence, IsWholePhrasesAndCitationsButNoNumberOrFunctionWord) {
    for (const bool joins_citations : {true, false}) {
        const std::string text = "Protection of personal data: whereas 77, Regulation (EU) 2016/679.";
        const Prediction prediction = model_of_orders(joins_citations).classify(text, {1, true});
        Strings quoted;
        for (const Evidence& piece : prediction.evidence.at(0)) quoted.push_back(piece.text);
        std::ranges::sort(quoted);
        EXPECT_EQ(quoted, (Strings{"Protection of personal data", "Regulation (EU) 2016/679"}));
    }
}

TEST(Evidence, MeetsInTheBestPassage) {
    const std::string filler =
        "This sentence says nothing of note, and it goes on for long enough to stand as a passage alone. ";
    const std::string best =
        "The protection of personal data follows Regulation (EU) 2016/679 in each of the offices that are listed.";
    const std::string text =
        filler + "Some data appear in this sentence too, which also goes on for long enough to stand quite alone. " +
        best + " " + filler;
    const Prediction prediction =
        model_of_orders(true).classify(text, {.top = 1, .explain = true, .always_assign = true});
    EXPECT_EQ(text_at(text, best_passage(split_passages(text), prediction.evidence.at(0)).value()), best);
    EXPECT_FALSE(best_passage(split_passages(text), {}));
}

}  // namespace
}  // namespace pandect
