#include "io/corpus.h"
#include "io/taxonomy_file.h"
#include "support.h"

namespace pandect {
namespace {

/// Each row as "line:id:text:labels".
Strings described(const std::vector<CorpusRow>& rows) {
    Strings lines;
    for (const CorpusRow& row : rows) {
        lines.push_back(std::to_string(row.line) + ":" + row.id + ":" + row.text + ":");
        for (const std::string& label : row.labels) lines.back() += "<" + label + ">";
    }
    return lines;
}

Strings table(std::string_view text, const CorpusOptions& options = {}) {
    return described(parse_table(text, options));
}
Strings json_lines(std::string_view text) { return described(parse_json_lines(text, {})); }

TEST(Table, QuotedCellsKeepSeparatorsQuotationMarksAndLineBreaks) {
    EXPECT_EQ(table("id,text,labels\nx,\"a, \"\"b\"\"\nc\",\"aid, State | 07\"\ny,d,7\n"),
              (Strings{"2:x:a, \"b\"\nc:<aid, State><07>", "4:y:d:<7>"}));
}

TEST(Table, TheHeaderIsFoundBelowATitleInAnyCaseAndOrder) {
    EXPECT_EQ(table("Acts, 2020;;\r\n\r\nLabel; TEXT ;note\r\n;;\r\ntax;a, b;c\r\n"), Strings{"5::a, b:<tax>"});
}

TEST(Table, ALineInsideACellIsNotTakenForTheHeader) {
    EXPECT_EQ(table("id,text\nx,\"Annex\nText\nof the act\"\n", {.labelled = false}),
              Strings{"2:x:Annex\nText\nof the act:"});
}

TEST(Table, ATsvCellMayBeginWithAQuotationMark) {
    EXPECT_EQ(table("text\tlabels\n\"Waste\" means\ta\n"), Strings{"2::\"Waste\" means:<a>"});
}

TEST(Table, AnUnclosedQuotationMarkIsRefusedWithItsLine) {
    EXPECT_TRUE(refuses([] { table("text,labels\na,b\n\"c,d\n\"e\",f\n"); }, "line 3: a quoted cell is not closed"));
}

TEST(Table, ARowWiderThanTheHeaderIsRefusedWithItsLine) {
    EXPECT_TRUE(refuses([] { table("text,labels\na,b,c\n"); }, "line 2: the row has 3 cells"));
}

TEST(Table, AnyQuotedTextSurvivesUnderAnySeparator) {
    constexpr std::string_view alphabet = "ab \",;\t|\n\r";
    Random random(4);
    for (int round = 0; round < 1000; ++round) {
        const char separator = ",;\t"[round % 3];
        std::string text;
        std::string file = std::string("labels") + separator + "text\ntax" + separator + '"';
        for (std::size_t left = random.below(12); left > 0; --left) {
            text += alphabet[random.below(alphabet.size())];
            file.append(text.back() == '"' ? 2 : 1, text.back());
        }
        ASSERT_EQ(table(file + "\"\n"), Strings{"2::" + text + ":<tax>"});
    }
}

TEST(JsonLines, WholeNumbersStandForTheirDigits) {
    EXPECT_EQ(json_lines(R"({"id": 12, "text": "a", "labels": [7, "07", 8.0, "a|b"]})"),
              Strings{"1:12:a:<7><07><8><a|b>"});
}

TEST(JsonLines, BlankLinesCountTowardsLineNumbers) {
    EXPECT_EQ(json_lines("\r\n{\"text\": null, \"label\": \"x\"}\r\n"), Strings{"2:::<x>"});
}

TEST(JsonLines, AValueOfTheWrongKindIsRefused) {
    EXPECT_TRUE(refuses([] { json_lines(R"({"text": "a", "labels": [1.5]})"); }, R"(line 1: "labels" must hold)"));
    EXPECT_TRUE(refuses([] { json_lines(R"({"text": ["a"], "labels": []})"); }, R"(line 1: "text" must be a string)"));
}

TEST(Taxonomy, ReadsNamesParentsAndTranslations) {
    const Taxonomy taxonomy = parse_taxonomy("id\tname\tparent\tname_EL\n1\tlaw\t\t\n2\ttax\t1\tφόρος\n");
    EXPECT_EQ(taxonomy.languages, Strings{"el"});
    EXPECT_EQ(taxonomy.concepts.at(1).name, "tax");
    EXPECT_EQ(taxonomy.concepts.at(1).parent, "1");
    EXPECT_EQ(taxonomy.concepts.at(1).translations, Strings{"φόρος"});
}

TEST(Taxonomy, ARepeatedIdNamesBothLines) {
    EXPECT_TRUE(refuses([] { parse_taxonomy("id,name\n1,a\n1,b\n"); }, R"(line 3: the id "1" is already on line 2)"));
}

TEST(Readers, DamagedFilesAreReadOrRefusedWithAPlace) {
    constexpr std::string_view alphabet = "\",;\t\n\r{}[]\\: a";
    const Strings files{"id,text,labels\n1,\"a\nb\",x|y\n2,c,z\n", "{\"id\":1,\"text\":\"a\",\"labels\":[\"x\"]}\n"};
    Random random(6);
    int refused = 0;
    for (std::size_t round = 0; round < 4000; ++round) {
        std::string file = files[round % 2];
        for (int change = 0; change < 2; ++change) {
            const std::size_t at = random.below(file.size());
            file[at] = alphabet[random.below(alphabet.size())];
        }
        try {
            round % 2 == 0 ? table(file) : json_lines(file);
        } catch (const Error& error) {
            ++refused;
            const std::string_view message = error.what();
            ASSERT_TRUE(message.starts_with("line ") || message.starts_with("no row has")) << message;
        }
    }
    EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace pandect
