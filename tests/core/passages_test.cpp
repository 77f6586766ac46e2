#include "text/passages.h"

#include "base/strings.h"
#include "support.h"
#include "text/plain_search.h"

namespace pandect {
namespace {

Strings passages_in(std::string_view text) {
    Strings all;
    for (const Passage& passage : split_passages(text)) all.emplace_back(text_at(text, passage.place));
    return all;
}

void expect_cut_into(const Strings& parts, std::string_view gap) { EXPECT_EQ(passages_in(join(parts, gap)), parts); }

const std::string long_rent =
    "The Tenant shall pay the rent to Acme Inc. on the first day of each month, as set out in Sec. 4.2 of the schedule "
    "to this lease.";
const std::string long_repairs =
    "The Landlord shall keep the roof, the walls and the drains of the building in good repair throughout the whole "
    "term.";

TEST(Passages, EndWithSentencesAndNotWithAbbreviations) { expect_cut_into({long_rent, long_repairs}, " "); }

TEST(Passages, TakeTheirHeadingsAlong) {
    expect_cut_into({"ARTICLE 1\nRENT\n" + long_rent, "2. Repairs. " + long_repairs}, "\n\n");
}

TEST(Passages, StartAtEachNumberedClauseHoweverShort) {
    expect_cut_into(
        {"1. The rent is due on the first day of each month.", "2. The tenant may not keep a dog or a cat."}, "\n");
}

TEST(Passages, RunOnOverTheEndsOfWrappedLines) {
    std::string wrapped = long_rent;
    wrapped[wrapped.find(" on the first")] = wrapped[wrapped.find(" set out")] = '\n';
    expect_cut_into({wrapped, long_repairs}, "\n");
}

TEST(Passages, AreFoundInOtherScripts) {
    expect_cut_into({"Ο μισθωτής καταβάλλει το μίσθωμα την πρώτη ημέρα κάθε μήνα στον λογαριασμό που ορίζει εγγράφως ο "
                     "εκμισθωτής του ακινήτου.",
                     "Ο εκμισθωτής διατηρεί τη στέγη και τους τοίχους του κτιρίου σε καλή κατάσταση καθ' όλη τη "
                     "διάρκεια της παρούσας μίσθωσης."},
                    " ");
    expect_cut_into(
        {"承租人应当在每月的第一天将租金支付至出租人书面指定的银行账户并且不得以任何理由拖延支付或者擅自扣减。",
         "出租人应当在整个租赁期间内保持房屋的屋顶墙壁以及排水设施处于良好状态并且承担由此产生的全部费用。"},
        "");
}

std::string random_prose(Random& random) {
    const Strings pieces{" ",    " ",   " ",     "\n", "\n\n", ". ", "; ", "(a) ", "12. ",
                         "rent", "The", "ΝΟΜΟΣ", "é",  "租",   "。", "😀", "\""};
    std::string text;
    for (std::size_t left = random.below(3000); left > 0; --left) text += pieces[random.below(pieces.size())];
    return text;
}

TEST(Passages, HoldAllOfAnyTextOnceAndInOrder) {
    Random random(1);
    const auto without_spaces = [](std::string text) {
        std::erase_if(text, [](char own) { return own == ' ' || own == '\n'; });
        return text;
    };
    for (int round = 0; round < 100; ++round) {
        const std::string text = random_prose(random);
        EXPECT_EQ(without_spaces(join(passages_in(text), "")), without_spaces(text));
    }
}

TEST(Passages, StayShortInATextWithNoStopOrNoSpace) {
    Random random(1);
    for (const std::string& text : {random_words(random, 5000), std::string(30'000, 'a')}) {
        for (const std::string& passage : passages_in(text)) EXPECT_LT(passage.size(), 2000U);
    }
}

Strings places_of(std::string_view query, std::string_view text) {
    const PlainQuery wanted(query);
    Strings found;
    if (!wanted.matches(plain_form(text))) return found;
    for (const ByteRange place : wanted.places_in(text, plain_form(text), 10)) found.emplace_back(text_at(text, place));
    return found;
}

TEST(PlainSearch, WantsEveryWordAndEachPhraseInItsOrder) {
    const std::string text = "Upon a Change-of\nControl, the Société may end Schedule B.";
    EXPECT_EQ(places_of("societe CONTROL", text), (Strings{"Control", "Société"}));
    EXPECT_EQ(places_of("\"change of control\"", text), Strings{"Change-of\nControl"});
    EXPECT_EQ(places_of("“schedule b”", text), Strings{"Schedule B"});
    EXPECT_EQ(places_of("\"change of control", text), Strings{"Change-of\nControl"});
    for (const char* query : {"\"control of change\"", "control merger", "\"schedule a\"", "\"\"", " - "})
        EXPECT_EQ(places_of(query, text), Strings()) << query;
}

TEST(PlainSearch, FindsAnyPassageOfATextAsAPhrase) {
    Random random(2);
    for (int round = 0; round < 50; ++round) {
        const std::string text = random_prose(random) + " end";
        const Strings passages = passages_in(text);
        std::string phrase = passages[random.below(passages.size())];
        std::ranges::replace(phrase, '"', ' ');
        const Strings found = places_of('"' + phrase + '"', text);
        ASSERT_FALSE(found.empty()) << phrase;
        EXPECT_EQ(trim(plain_form(found[0])), trim(plain_form(phrase)));
    }
}

}  // namespace
}  // namespace pandect
