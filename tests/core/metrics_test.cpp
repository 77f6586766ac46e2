#include "eval/metrics.h"

#include <map>

#include "support.h"

namespace pandect {
namespace {

using Figures = std::map<std::string, std::optional<double>>;

/// Labels 0 and 1 are frequent, 2 is few-shot, and 3 is in no training document.
Figures figures_of(const std::vector<Judgement>& documents) {
    const LabelTable labels = LabelTable::build(std::vector<LabelNames>{{"a", "b", "c"}, {"a", "b"}}, {});
    Figures figures;
    for (const auto& [name, value] : measure(documents, labels, {.ranks = {1, 3}, .few = 1, .recall_at_ranks = true}))
        figures[name] = value;
    return figures;
}

/// The first document's hits are at ranks 1 and 3; the second's only hit is at rank 2; the third is exactly right.
Figures example() {
    return figures_of({{{{0, 0.95F, true}, {1, 0.65F, true}, {2, 0.25F, false}}, {0, 2}},
                       {{{0, 0.65F, true}, {1, 0.25F, false}, {2, 0.05F, false}}, {1, 3}},
                       {{{0, 0.95F, true}}, {0}}});
}

TEST(Metrics, RecallAtKDividesByTheRightLabelsAndF1JoinsTheTwoMeans) {
    EXPECT_EQ(example().at("r@1"), 50.0);    // (1/2 + 0 + 1) / 3
    EXPECT_EQ(example().at("f1@1"), 57.14);  // 2 × 2/3 × 1/2 / (2/3 + 1/2)
}

TEST(Metrics, PrecisionDividesByKAndRPrecisionByWhatIsReachable) {
    EXPECT_EQ(example().at("p@1"), 66.67);
    EXPECT_EQ(example().at("p@3"), 44.44);   // (2 + 1 + 1) / 9
    EXPECT_EQ(example().at("rp@3"), 83.33);  // (2/2 + 1/2 + 1/1) / 3
}

TEST(Metrics, ABandThatNoDocumentHasHasNoFigure) {
    for (const auto& [name, value] : figures_of({{{{0, 0.95F, true}}, {0}}})) {
        EXPECT_EQ(value.has_value(), !name.starts_with("few_") && !name.starts_with("zero_")) << name;
    }
}

TEST(Metrics, NdcgDiscountsByTheLogarithmOfTheRank) {
    EXPECT_EQ(example().at("ndcg@3"), 76.89);  // (1.5 / 1.63093 + 0.63093 / 1.63093 + 1) / 3
}

TEST(Metrics, MicroFiguresPoolAllAssignments) {
    EXPECT_EQ(example().at("micro_precision"), 50);  // 2 of 4
    EXPECT_EQ(example().at("micro_recall"), 40);     // 2 of 5
    EXPECT_EQ(example().at("micro_f1"), 44.44);
    EXPECT_EQ(example().at("recall@10"), 80);
}

TEST(Metrics, MacroFiguresAverageOverLabelsThatAreGoldOrAssigned) {
    // Only the first of four labels scores: precision 2/3, recall 1, F1 0.8.
    EXPECT_EQ(example().at("macro_precision"), 16.67);
    EXPECT_EQ(example().at("macro_recall"), 25);
    EXPECT_EQ(example().at("macro_f1"), 20);
}

TEST(Metrics, AccuracyNeedsExactlyTheRightLabels) { EXPECT_EQ(example().at("accuracy"), 33.33); }

TEST(Metrics, CalibrationErrorSumsTheGapOfEachBin) {
    EXPECT_EQ(example().at("ece"), 42.14);  // (|1.9 - 2| + |1.3 - 0| + |0.5 - 2| + |0.05 - 0|) / 7
}

TEST(Metrics, ABandRanksOnlyItsOwnLabels) {
    EXPECT_EQ(example().at("few_p@1"), 100);
    EXPECT_EQ(example().at("frequent_micro_f1"), 57.14);  // 2 × 2 / (4 + 3)
    EXPECT_EQ(example().at("zero_micro_recall"), 0);
}

TEST(Metrics, AFigureThatWouldDivideByZeroHasNoValue) {
    const Figures figures = figures_of({{{}, {0}}});
    EXPECT_EQ(figures.at("micro_precision"), std::nullopt);
    EXPECT_EQ(figures.at("few_rp@3"), std::nullopt);
    EXPECT_EQ(figures.at("micro_f1"), 0);
}

}  // namespace
}  // namespace pandect
