#include "support.h"

namespace pandect {
namespace {

LabelTable table_of(const std::vector<LabelNames>& documents, const std::vector<Concept>& concepts = {}) {
    return LabelTable::build(documents, {.concepts = concepts});
}

TEST(LabelTable, NumbersLabelsFromTheCommonestAndCountsEachDocumentOnce) {
    const LabelTable table = table_of({{"7", "7", "7"}, {"07"}, {"07"}}, {{.id = "unused"}});
    EXPECT_EQ(table.find("07"), 0U);
    EXPECT_EQ(table.find("7"), 1U);
    EXPECT_EQ(table.document_count(1), 1U);
    EXPECT_EQ(table.trained_count(), 2U);
    EXPECT_EQ(table.size(), 3U);
}

TEST(LabelTable, OneNameUnderTwoParentsIsTwoLabelsAfterStorage) {
    const std::vector<Concept> concepts{
        {"tax", "Tax"}, {"sea", "Sea"}, {"t1", "General", "tax"}, {"s1", "General", "sea"}, {"s2", "General", "s1"}};
    const LabelTable table = LabelTable::load(table_of({{"t1"}}, concepts).save());
    EXPECT_EQ(table.ancestors(table.find("t1")), Ids{table.find("tax")});
    EXPECT_EQ(table.ancestors(table.find("s2")), (Ids{table.find("sea"), table.find("s1")}));
    EXPECT_EQ(table.name(table.find("s2")), "General");
}

TEST(LabelTable, ACycleIsNamedAndRefused) {
    EXPECT_TRUE(refuses([] { table_of({}, {{"a", "", "b"}, {"b", "", "c"}, {"c", "", "b"}}); },
                        R"(cycle: "b" under "c" under "b")"));
    EXPECT_TRUE(refuses([] { table_of({}, {{"a", "", "a"}}); }, R"(cycle: "a" under "a")"));
}

TEST(LabelTable, AMissingParentIsNamedAndRefused) {
    EXPECT_TRUE(refuses([] { table_of({}, {{"a", "", "lost"}}); }, R"(the parent "lost" of "a")"));
}

TEST(LabelTable, AHierarchyMayHave64LevelsAndNoMore) {
    std::vector<Concept> chain{{"1"}};
    while (chain.size() < 64) chain.push_back({std::to_string(chain.size() + 1), "", chain.back().id});
    const LabelTable table = table_of({}, chain);
    EXPECT_EQ(table.ancestors(table.find("64")).size(), 63U);
    chain.push_back({"65", "", "64"});
    EXPECT_TRUE(refuses([&] { table_of({}, chain); }, "limit of 64 levels"));
}

}  // namespace
}  // namespace pandect
