#include <algorithm>

#include "methods/registry.h"
#include "support.h"

namespace pandect {
namespace {

class EvidenceOf : public testing::TestWithParam<std::size_t> {
protected:
    static Model model_of(const LabelledTexts& corpus) {
        return train(corpus,
                     {.method = std::string(all_methods()[GetParam()].name), .settings = {.max_leaf_labels = 4}});
    }
};

INSTANTIATE_TEST_SUITE_P(, EvidenceOf, testing::Range<std::size_t>(0, all_methods().size()),
                         [](const auto& method) { return std::string(all_methods()[method.param].name); });

float score_of(const Model& model, Id label, std::string_view text) {
    const std::vector<RankedLabel> labels = model.classify(text, 100).labels;
    const auto found = std::ranges::find(labels, label, &RankedLabel::label);
    return found == labels.end() ? 0 : found->score;
}

std::string blanked(std::string text, std::span<const ByteRange> places) {
    for (const auto [begin, end] : places) text.replace(begin, end - begin, end - begin, ' ');
    return text;
}

TEST_P(EvidenceOf, PointsAtEveryPlaceOfAWordAsItIsWritten) {
    const std::string text = "«Member» DUTY2, annex — Duty2.";
    const Prediction prediction = model_of(made_up_corpus(200, 6, true)).classify(text, 1, true);
    const Evidence& strongest = prediction.evidence.at(0).at(0);
    EXPECT_EQ(strongest.text, "DUTY2");
    EXPECT_GT(strongest.weight, 0);
    ASSERT_EQ(strongest.places.size(), 2U);
    EXPECT_EQ(blanked(text, strongest.places), "«Member»      , annex —      .");
}

TEST_P(EvidenceOf, CountsARivalsWordAgainstALabel) {
    const Prediction prediction = model_of(made_up_corpus(200, 6, false)).classify(topic_words(1) + " levy4", 1, true);
    const std::vector<Evidence>& evidence = prediction.evidence.at(0);
    const auto rival = std::ranges::find(evidence, "levy4", &Evidence::text);
    ASSERT_NE(rival, evidence.end());
    EXPECT_LT(rival->weight, 0);
}

TEST_P(EvidenceOf, CostsMoreToDeleteThanAsManyOtherWords) {
    const LabelledTexts corpus = made_up_corpus(200, 6, true);
    const Model model = model_of(corpus);
    for (const std::string& text : std::span(corpus.texts).first(30)) {
        const Prediction prediction = model.classify(text, 1, true);
        std::vector<ByteRange> evidence;
        for (const Evidence& word : std::span(prediction.evidence.at(0)).first(3)) {
            evidence.insert(evidence.end(), word.places.begin(), word.places.end());
        }
        const Words rest(blanked(text, evidence), {});
        std::vector<ByteRange> others;
        for (std::size_t word = 0; word < std::min(evidence.size(), rest.size()); ++word) {
            others.push_back(rest.source(word));
        }
        const Id label = prediction.labels[0].label;
        EXPECT_LT(score_of(model, label, blanked(text, evidence)), score_of(model, label, blanked(text, others)) - 0.2F)
            << text;
    }
}

}  // namespace
}  // namespace pandect
