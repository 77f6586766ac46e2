#include "eval/label_figures.h"

#include "support.h"

namespace pandect {
namespace {

/// Label 0 is assigned to three documents, one of them rightly, and is missed on a fourth.
LabelFigures figures_with(std::uint32_t examples, bool always_right = false) {
    std::vector<Judgement> documents{
        {{{0, 0.9F, true}}, {0}}, {{{0, 0.9F, true}}, {1}}, {{{0, 0.9F, true}}, {1}}, {{{0, 0.1F, false}}, {0}}};
    if (always_right) documents.resize(1);
    return label_figures(documents, std::vector{examples, examples}).at(0);
}

TEST(LabelFigures, CountOnlyAssignedLabels) {
    const LabelFigures figures = figures_with(20);
    EXPECT_EQ(figures.held_out, 2U);
    EXPECT_EQ(figures.precision, 33.33);
    EXPECT_EQ(figures.recall, 50);
    EXPECT_EQ(figures.f1, 40);  // 2 * 1 / (2 + 3)
}

TEST(LabelFigures, ALabelNeedsMoreIfItIsRareOrBothScarceAndPoor) {
    EXPECT_TRUE(figures_with(9, true).needs_more);
    EXPECT_FALSE(figures_with(10, true).needs_more);
    EXPECT_TRUE(figures_with(49).needs_more);
    EXPECT_FALSE(figures_with(50).needs_more);
}

}  // namespace
}  // namespace pandect
