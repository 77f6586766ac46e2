#include "find/assurance.h"

#include <set>

#include "find/report.h"
#include "formats/sha256.h"
#include "support.h"

namespace pandect {
namespace {

// The last two are the largest K with scipy.stats.hypergeom.cdf(relevant, population, K, size) above 0.05 and 0.01,
// less `relevant`, by SciPy 1.18.
TEST(MostMissed, AgreesWithSciPy) {
    const std::vector<std::array<std::uint32_t, 5>> cases{
        {1000, 100, 0, 28, 42}, {1000, 100, 3, 70, 90},     {300, 59, 0, 13, 20},    {300, 30, 1, 41, 57},
        {50, 10, 0, 11, 16},    {50, 49, 0, 0, 1},          {20, 20, 4, 0, 0},       {10, 1, 0, 9, 9},
        {10, 1, 1, 9, 9},       {50000, 2000, 7, 318, 387}, {400, 120, 30, 94, 104}, {2000000, 3000, 0, 1994, 3065},
        {377, 95, 2, 20, 27}};
    for (const auto& [population, size, relevant, first, later] : cases) {
        EXPECT_EQ(most_missed(population, size, relevant), first) << size << " of " << population;
        EXPECT_EQ(most_missed(population, size, relevant, 1), later) << size << " of " << population;
    }
}

/// A review of documents whose keys are their numbers.
struct Inquiry {
    explicit Inquiry(std::size_t documents) {
        for (std::size_t at = 0; at < documents; ++at) pile.add({.key = std::to_string(at), .text = "a made-up text"});
    }

    void judge(const std::string& key, bool is_relevant) { issue.rulings.push_back({key, {}, {}, is_relevant}); }
    void find_first(std::size_t count) {
        for (std::size_t at = 0; at < count; ++at) judge(std::to_string(at), true);
    }
    Remainder remainder() const { return {pile, issue, Tally(pile, issue)}; }
    Assurance assurance() const { return {pile, issue, Tally(pile, issue)}; }

    Strings draw(std::uint32_t size, std::string seed = "seed") {
        return drawn_keys(issue.samples.emplace_back(remainder().draw(size, std::move(seed))));
    }
    Strings draw_and_clear(std::uint32_t size) {
        const Strings drawn = draw(size);
        for (const std::string& key : drawn) judge(key, false);
        return drawn;
    }

    Pile pile{OffsetUnit::code_points};
    Issue issue{.query = "rent"};
};

enum class Habit : std::uint8_t { patient, peeks, draws_again, finds_more };

/// Nothing if the review ends without a statement.
std::optional<bool> is_statement_true(Habit habit, std::size_t hidden, Random& random) {
    constexpr std::size_t found_first = 10;
    Inquiry inquiry(160);
    inquiry.find_first(found_first);
    std::set<std::string> missed;
    for (std::size_t at = 0; at < hidden; ++at) missed.insert(std::to_string(found_first + at));
    const auto is_pleasing = [&] {
        const auto bound = inquiry.assurance().bound;
        return bound && bound->missed < missed.size();
    };
    for (int round = 0; round < (habit == Habit::draws_again ? 4 : 1) && !is_pleasing(); ++round) {
        for (const std::string& key :
             inquiry.draw(10 + static_cast<std::uint32_t>(random.below(25)), std::to_string(random.next()))) {
            inquiry.judge(key, missed.erase(key) > 0);
            if (habit == Habit::peeks && is_pleasing()) break;
        }
    }
    while (habit == Habit::finds_more && !missed.empty() && !is_pleasing() && random.below(4) > 0)
        inquiry.judge(missed.extract(missed.begin()).value(), true);
    const auto bound = inquiry.assurance().bound;
    return bound ? std::optional(bound->missed >= missed.size()) : std::nullopt;
}

// The impatient reviewers know the truth, and stop at the first false statement that they can get.
TEST(Assurance, HoldsOverAThousandReviewsAtSeveralPrevalences) {
    constexpr int reviews = 1000;
    Random random(1);
    for (const Habit habit : {Habit::patient, Habit::peeks, Habit::draws_again, Habit::finds_more}) {
        int stated = 0;
        int wrong = 0;
        for (int review = 0; review < reviews; ++review) {
            const auto is_true = is_statement_true(habit, std::array{3, 15, 25, 45, 75}[review % 5], random);
            stated += is_true ? 1 : 0;
            wrong += is_true == false ? 1 : 0;
        }
        RecordProperty("wrong_" + std::to_string(static_cast<int>(habit)), wrong);
        EXPECT_GT(stated, reviews * 0.98);
        EXPECT_LE(wrong, reviews * 0.05) << static_cast<int>(habit);
        EXPECT_GT(wrong, 0) << "a bound that is never wrong is not exact";
    }
}

TEST(Assurance, SaysNothingUntilTheWholeSampleIsCheckedAndThenWhatThePlanPromised) {
    Inquiry inquiry(340);
    inquiry.find_first(40);
    const Plan plan = inquiry.remainder().plan_for_recall(75);
    EXPECT_LT(inquiry.remainder().plan_of_size(plan.size - 1).recall, 75U);
    for (const std::string& key : inquiry.draw(plan.size)) {
        EXPECT_FALSE(inquiry.assurance().bound);
        inquiry.judge(key, false);
    }
    EXPECT_EQ(plan.missed, 13U);
    EXPECT_EQ(inquiry.assurance().statement,
              "40 relevant documents were found. With 95% confidence, at most 13 of the other " +
                  std::to_string(300 - plan.size) + " documents are relevant, so at least 75% were found.");
    inquiry.draw_and_clear(100);
    EXPECT_NE(inquiry.assurance().statement.find("With 94% confidence"), std::string::npos);
}

TEST(Assurance, NeverCountsAsClearWhatWasNotReadWholeOrCameLater) {
    Inquiry inquiry(5);
    inquiry.pile.add({.key = "locked", .error = "it needs a password"});
    inquiry.pile.add({.key = "part", .text = "page one", .warnings = {"2 pages have no text"}});
    inquiry.pile.add({.key = "blank", .text = " "});
    inquiry.find_first(1);
    inquiry.judge("part", false);
    EXPECT_EQ(inquiry.draw_and_clear(100).size(), 4U);
    inquiry.pile.add({.key = "late", .text = "another text"});
    const Assurance assurance = inquiry.assurance();
    EXPECT_EQ(assurance.uncovered.size(), 4U);
    EXPECT_NE(assurance.statement.find("does not cover 4 files"), std::string::npos);
    EXPECT_NE(assurance.statement.find("the share found is at least 20%"), std::string::npos);
}

TEST(Assurance, IsNotFlatteredByRemovingADocumentOfTheSample) {
    Inquiry inquiry(300);
    const Strings drawn = inquiry.draw(30);
    for (const std::string& key : std::span(drawn).subspan(1)) inquiry.judge(key, false);
    inquiry.pile.remove({drawn.data(), 1});
    EXPECT_FALSE(inquiry.assurance().bound);
    inquiry.judge(drawn[0], true);
    EXPECT_EQ(inquiry.assurance().bound.value_or(Bound{}).missed, 41U);
}

TEST(Assurance, ForgetsAVerdictOnATextThatHasChanged) {
    Inquiry inquiry(1);
    inquiry.issue.rulings.push_back({"0", inquiry.pile[0].version, {}, false});
    EXPECT_TRUE(inquiry.assurance().bound);
    inquiry.pile.add({.key = "0", .text = "the text with its scanned pages"});
    EXPECT_FALSE(inquiry.assurance().bound);
}

TEST(Sampling, DrawsByThePublishedRuleWhateverThePilesOrder) {
    EXPECT_EQ(sha256_of("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    Inquiry inquiry(50);
    Strings keys = inquiry.remainder().draw(1, "any").among;
    std::ranges::sort(keys, {}, [](const std::string& key) { return sha256_of("seed:" + key); });
    keys.resize(7);
    EXPECT_EQ(inquiry.draw(7), keys);
    EXPECT_NE(inquiry.remainder().draw(7, "").seed, inquiry.remainder().draw(7, "").seed);
}

TEST(FindReport, KeepsEveryTextOfTheUsersAsText) {
    const std::string markup = "<script>&\"";
    Inquiry inquiry(0);
    inquiry.issue = {.query = markup, .example = markup, .kind = markup};
    inquiry.pile.add({markup + "1", markup, "Página 1. " + markup, {0, 10}, markup, "", {}, {markup}});
    inquiry.pile.add({.key = markup + "2", .error = markup});
    inquiry.pile.add({.key = markup + "3", .text = "text"});
    inquiry.issue.rulings.push_back({markup + "1", "", Stretch{10, 20}, true});
    inquiry.draw(1, markup);
    const std::string html = report_html(inquiry.pile, inquiry.issue, markup);
    EXPECT_EQ(html.find("<script"), std::string::npos);
    EXPECT_NE(html.find(">&#60;script&#62;&#38;&#34;</blockquote><figcaption>Page 2, characters 11 to 20"),
              std::string::npos);
}

}  // namespace
}  // namespace pandect
