#include "text/citations.h"

#include "support.h"
#include "text/passages.h"

namespace pandect {
namespace {

Strings cited_in(std::string_view text) {
    Strings found;
    for (const Citation& citation : find_citations(text))
        found.push_back(std::string(text_at(text, citation.whole)) + " = " + citation.term);
    return found;
}

TEST(Citations, HaveTheirKindAndSuffix) {
    EXPECT_EQ(cited_in("under Regulation (EC, Euratom) No 1/2003 and Directive\u00A095/46/EC."),
              (Strings{"Regulation (EC, Euratom) No 1/2003 = 1/2003:re", "Directive\u00A095/46/EC = 95/46:di"}));
    EXPECT_EQ(cited_in("ΝΌΜΟΥ 4412/2016"), Strings{"ΝΌΜΟΥ 4412/2016 = 4412/2016:νο"});
}

TEST(Citations, OfAListShareItsKind) {
    EXPECT_EQ(cited_in("Regulations (EU) No 10/2011, (EU) No 11/2012 and (EU) 2016/679"),
              (Strings{"Regulations (EU) No 10/2011 = 10/2011:re", "11/2012 = 11/2012:re", "2016/679 = 2016/679:re"}));
}

TEST(Citations, AreNotDatesOrFractions) { EXPECT_EQ(cited_in("on 31/12/1986, 1/2 or 3/100 and/or km/h"), Strings{}); }

TEST(Citations, AreOneWordOnlyToAModelThatJoinsThem) {
    const std::string text = "Law 2024/1689 of 2024";
    const Words joined(text, {.joins_citations = true});
    EXPECT_EQ(joined.phrase(0, joined.size()), "law 2024/1689:la of 2024");
    EXPECT_EQ(text_at(text, joined.source(1)), "2024/1689");
    EXPECT_EQ(Words(text, {}).phrase(0, 3), "law 2024 1689");
}

TEST(Citations, LieInOrderWithinAnyText) {
    const Strings parts{"/", "/", "12", "2016", "7", " ", "(", ")", "No", "EC", "Law", "ν.", "°", "\n", "and", "\xE2"};
    Random random(1);
    std::size_t found = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string text;
        for (std::size_t part = random.below(30); part > 0; --part) text += parts[random.below(parts.size())];
        std::uint32_t done = 0;
        for (const Citation& citation : find_citations(text)) {
            ASSERT_TRUE(done <= citation.whole.begin && citation.whole.begin <= citation.number.begin) << text;
            done = citation.whole.end;
            ++found;
        }
        ASSERT_LE(done, text.size());
        const Words words(text, {.joins_citations = true});
        for (std::size_t word = 0; word < words.size(); ++word) {
            ASSERT_LE(words.source(word).end, text.size()) << text;
            ASSERT_EQ(words[word].find(' '), std::string_view::npos) << text;
        }
    }
    EXPECT_GT(found, 50U);
}

}  // namespace
}  // namespace pandect
