#include "base/input_limits.h"
#include "plain_words.h"
#include "support.h"
#include "text/stop_words.h"
#include "text/unicode.h"

namespace pandect {
namespace {

std::string folded(std::string_view text, const TextSettings& settings = {}) {
    const Words words(text, settings);
    return words.size() == 0 ? "" : std::string(words.phrase(0, words.size()));
}

TEST(Folding, GreekCaseFinalSigmaAndAccentsGiveOneWord) {
    for (const char* spelling : {"ΝΟΜΟΣ", "ν\u03CCμος", "νομοσ", "νο\u0301μος", "ν\u1F79μος"}) {
        EXPECT_EQ(folded(spelling), "νομοσ") << spelling;
    }
}

TEST(Folding, TonosOxiaAndCombiningAcuteAgreeWhenAccentsAreKept) {
    for (const char* spelling : {"ν\u03CCμος", "νο\u0301μος", "ν\u1F79μος"}) {
        EXPECT_EQ(folded(spelling, {.folding = {.strips_accents = false}}), "νο\u0301μοσ") << spelling;
    }
}

const TextSettings first_rules{.folding = {.knows_all_scripts = false}};

TEST(Folding, TheArabicStretchingMarkIsDroppedExceptByTheFirstRules) {
    EXPECT_EQ(folded("قـــانـون ـــ"), "قانون");
    EXPECT_EQ(folded("قـانون", first_rules), "قـانون");
}

TEST(Words, OfAScriptWithoutSpacesAreAnyThreeLettersWithTheirMarks) {
    EXPECT_EQ(folded("ภาษีอากร2024 ป่า"), "ภาษี าษีอ ษีอา อาก ากร 2024 ป่า");
    EXPECT_EQ(folded("ກົດໝາຍ"), folded("ກົດໝ ດໝາ ໝາຍ"));
    EXPECT_EQ(folded("ពន្ធដារ"), "ពន្ធ ន្ធដា ធដារ");
    EXPECT_EQ(folded("ภาษีอากร", first_rules), "ภาษีอากร");
}

TEST(Folding, IotaSubscriptIsAMarkAndNotALetter) { EXPECT_EQ(folded("ἀρχῇ"), "αρχη"); }

TEST(Folding, LookAlikesInAGreekWordBecomeGreek) {
    EXPECT_EQ(folded("ΕΦΗΜΕΡΙ\u2206Α"), "εφημεριδα");
    EXPECT_EQ(folded("NOMO\u03A3"), "νομοσ");
    EXPECT_EQ(folded("νό\u00B5ος"), "νομοσ");
}

TEST(Folding, ALatinWordInGreekTextStaysLatin) { EXPECT_EQ(folded("του NATO και"), "του nato και"); }

TEST(Folding, AGreekLookAlikeInALatinWordBecomesLatin) { EXPECT_EQ(folded("REGULATI\u039FN"), "regulation"); }

TEST(Folding, LigaturesAndSoftHyphensGiveThePlainWord) {
    EXPECT_EQ(folded("\uFB01nance fi\u00ADnance Décret"), "finance finance decret");
}

TEST(Words, PunctuationSplitsAndSingleCharactersAreDropped) {
    EXPECT_EQ(folded("Art. 5(a), 98/70/EC—a state's"), "art 98 70 ec state");
}

TEST(Words, EachIdeographIsAWord) { EXPECT_EQ(folded("法律law"), "法 律 law"); }

TEST(Words, KnowTheBytesThatTheyCameFrom) {
    const Words words("«Νόμος» 12", {});
    ASSERT_EQ(words.size(), 2U);
    EXPECT_EQ(words.source(0).begin, 2U);
    EXPECT_EQ(words.source(0).end, 12U);
    EXPECT_EQ(words.source(1).begin, 15U);
}

TEST(Words, StopWordsAreSkippedInAnySpelling) {
    const TextSettings settings{.stop_words = stop_words(Strings{"english", "greek"}, true)};
    EXPECT_EQ(folded("THE law of ΤΗΣ χώρας", settings), "law χωρασ");
    EXPECT_TRUE(refuses([] { stop_words(Strings{"latin"}, true); }, "latin"));
}

TEST(Words, ATextPastTheSizeLimitIsRefused) {
    EXPECT_TRUE(refuses([] { folded(std::string(limits::document_bytes + 1, 'a')); }, "limit of 32 MiB"));
}

TEST(Words, RandomBytesGiveWordsInOrderAndWithinTheText) {
    Random random(7);
    for (int round = 0; round < 2000; ++round) {
        std::string text;
        while (text.size() < 40) {
            text += static_cast<char>(random.below(256));
            append_utf8(text, static_cast<char32_t>(random.below(round % 2 == 0 ? 0x400 : 0x110000)));
        }
        const Words words(text, {});
        std::size_t end = 0;
        for (std::size_t word = 0; word < words.size(); ++word) {
            ASSERT_LE(end, words.source(word).begin);
            ASSERT_LT(words.source(word).begin, words.source(word).end);
            end = words.source(word).end;
        }
        ASSERT_LE(end, text.size());
    }
}

TEST(Words, TheFastPathAgreesWithThePlainOneWhereverABlockEnds) {
    const Strings pieces{"a", "Zz", "09",     " ",      " ",      "@[`{/:", "é",
                         "Ω", "法", "\u00AD", "\u2014", "\uFDFA", "\xFF",   std::string(70, 'Q')};
    Random random(2);
    for (int round = 0; round < 3000; ++round) {
        std::string text;
        const std::size_t kinds = round % 2 == 0 ? 6 : pieces.size();
        for (std::size_t left = random.below(120); left > 0; --left) text += pieces[random.below(kinds)];
        ASSERT_TRUE(splits_as_the_plain_way_does(text, round % 3 > 0)) << text;
    }
}

TEST(TermTable, TellsApartTermsThatDifferOnlyPastTheirKeyOrInLength) {
    Strings terms;
    for (std::size_t length = 0; length < 300; ++length) {
        for (const char last : {'a', 'b', '\0'}) terms.push_back(std::string(length, 'a') + last);
    }
    TermTable table;
    for (Id id = 0; id < terms.size(); ++id) ASSERT_EQ(table.add(terms[id]), id);
    for (Id id = 0; id < terms.size(); ++id) {
        const std::string padded = terms[id] + std::string(TermTable::padding, 'a');
        ASSERT_EQ(table.find_padded({padded.data(), terms[id].size()}), id);
    }
}

// A space would split an n-gram in two, and a line feed would split a stored term.
TEST(Words, NoCharacterFoldsToASpaceOrALineFeed) {
    std::string text;
    for (char32_t code = 0; code < 0x20000; ++code) append_utf8(text += " ab", code);
    for (const bool strip_accents : {true, false}) {
        const Words words(text, {.folding = {strip_accents}});
        for (std::size_t word = 0; word < words.size(); ++word) {
            ASSERT_EQ(words[word].find_first_of(std::string_view(" \n\0", 3)), std::string_view::npos) << words[word];
        }
    }
}

TEST(TermTable, KeepsItsNumbersThroughGrowthAndStorage) {
    TermTable table;
    for (Id id = 0; id < 1000; ++id) ASSERT_EQ(table.add(std::to_string(id)), id);
    const TermTable stored = TermTable::from_lines(table.to_lines());
    for (Id id = 0; id < 1000; ++id) ASSERT_EQ(stored.find(std::to_string(id)), id);
    EXPECT_EQ(stored.find("1000"), no_id);
}

}  // namespace
}  // namespace pandect
