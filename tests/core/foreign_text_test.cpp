#include "model/classified.h"
#include "support.h"

namespace pandect {
namespace {

/// "zeevis en de zee" read as "sea fish and the sea".
ForeignText dutch_text() {
    return {
        "nl",
        {"sea fish and the sea", {{{0, 6}, {0, 8}}, {{7, 9}, {9, 12}}, {{10, 12}, {13, 16}}, {{13, 16}, {17, 20}}}}};
}

TEST(InOriginal, PiecesOfOneWordAreMergedAndRankedAgain) {
    Prediction english;
    english.evidence = {{{"and", 0.6F, {{9, 12}}},
                         {"sea", 0.5F, {{0, 3}, {17, 20}}},
                         {"fish", 0.25F, {{4, 8}}},
                         {"the", -0.125F, {{13, 16}}}}};
    english.passages = {{{{4, 16}}}};
    const Classified own = in_original(english, dutch_text(), "zeevis en de zee");

    EXPECT_EQ(own.language, "nl");
    Strings texts;
    for (const Evidence& piece : own.evidence[0]) texts.push_back(piece.text);
    ASSERT_EQ(texts, (Strings{"zeevis", "en", "de"}));
    const Evidence& merged = own.evidence[0][0];
    EXPECT_EQ(merged.weight, 0.75F);
    ASSERT_EQ(merged.places.size(), 2U);
    EXPECT_EQ(merged.places[1].begin, 13U);
    EXPECT_EQ(own.passages->at(0).place.begin, 0U);
    EXPECT_EQ(own.passages->at(0).place.end, 12U);
}

TEST(Recalibration, MovesTheScoresAndTheThresholdTogether) {
    const Decision decision = recalibrated({.slope = 2, .intercept = -1}, {.slope = 1.5F, .intercept = 0.75F});
    // 1.5 × (2 × margin − 1) + 0.75 is 0 at a margin of 0.25, and 3 at 1.25.
    EXPECT_FLOAT_EQ(decision.threshold_margin(), 0.25F);
    EXPECT_NEAR(decision.score_of(1.25F), 0.952574, 1e-6);
}

TEST(ReadsEnglish, GoesByTheModelsOwnWords) {
    const auto reads = [](const std::string& opening) {
        const Strings texts{opening + " one", opening + " two"};
        return reads_english(Vectorizer::fit(texts, {}, {}));
    };
    EXPECT_TRUE(reads("the quota of herring"));
    EXPECT_FALSE(reads("het quotum of de haring is in zee"));
    EXPECT_FALSE(reads("η ποσόστωση της ρέγγας"));
}

TEST(LabelUris, SurviveStorageAndAnIdCountsOnlyIfItIsPlainlyOne) {
    const Taxonomy scheme{.concepts = {{.id = "7", .uri = "info:made-up/7"}, {"https://example.org/8"}, {"tax:vat"}}};
    const LabelTable table = LabelTable::load(LabelTable::build({}, scheme).save());
    EXPECT_EQ(table.uri(table.find("7")), "info:made-up/7");
    EXPECT_EQ(table.uri(table.find("https://example.org/8")), "https://example.org/8");
    EXPECT_EQ(table.uri(table.find("tax:vat")), "");
    EXPECT_TRUE(
        refuses([] { LabelTable::build({}, {.concepts = {{.id = "7", .uri = "urn:a> <urn:b"}}}); }, "not a URI"));
}

}  // namespace
}  // namespace pandect
