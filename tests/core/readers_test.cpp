#include "formats/corpus.h"
#include "formats/csv_output.h"
#include "formats/taxonomy_table.h"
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
    return described(parse_corpus(text, ".csv", options));
}
Strings json_lines(std::string_view text) { return described(parse_corpus(text, ".jsonl", {})); }

TEST(Table, QuotedCellsKeepSeparatorsQuotationMarksAndLineBreaks) {
    EXPECT_EQ(table("id,text,labels\nx,\"a, \"\"b\"\"\nc\",\"aid, State | 07\"\ny,d,7\n"),
              (Strings{"2:x:a, \"b\"\nc:<aid, State><07>", "4:y:d:<7>"}));
}

TEST(Table, TheHeaderIsFoundBelowATitleInAnyCaseAndOrder) {
    EXPECT_EQ(table("Acts, 2020;;\r\n\r\nLabel; TEXT ;note\r\n;;\r\ntax;a, b;c\r\n"), Strings{"5:1:a, b:<tax>"});
}

TEST(Table, ALineInsideACellIsNotTakenForTheHeader) {
    EXPECT_EQ(table("id,text\nx,\"Annex\nText\nof the act\"\n", {.labelled = false}),
              Strings{"2:x:Annex\nText\nof the act:"});
}

TEST(Table, ATsvCellMayBeginWithAQuotationMark) {
    EXPECT_EQ(table("text\tlabels\n\"Waste\" means\ta\n"), Strings{"2:1:\"Waste\" means:<a>"});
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
        ASSERT_EQ(table(file + "\"\n"), Strings{"2:1:" + text + ":<tax>"});
    }
}

TEST(JsonLines, WholeNumbersStandForTheirDigits) {
    EXPECT_EQ(json_lines(R"({"id": 12, "text": "a", "labels": [7, "07", 8.0, "a|b"]})"),
              Strings{"1:12:a:<7><07><8><a|b>"});
}

TEST(JsonLines, BlankLinesCountTowardsLineNumbers) {
    EXPECT_EQ(json_lines("\r\n{\"text\": null, \"label\": \"x\"}\r\n"), Strings{"2:1::<x>"});
}

TEST(JsonLines, AValueOfTheWrongKindIsRefused) {
    EXPECT_TRUE(refuses([] { json_lines(R"({"text": "a", "labels": [1.5]})"); }, R"(line 1: "labels" must hold)"));
    EXPECT_TRUE(refuses([] { json_lines(R"({"text": [1], "labels": []})"); }, R"(line 1: "text" must be a string)"));
}

TEST(JsonArray, GivesTheRowsThatJsonLinesWould) {
    const std::string first = R"({"id": "x", "text": "a } \" {", "labels": ["b"], "more": {"c": [{}]}})";
    const std::string second = R"({"text": ["one", "two"], "label": "d"})";
    const Strings expected{"1:x:a } \" {:<b>", "2:2:one\ntwo:<d>"};
    EXPECT_EQ(json_lines(first + "\n" + second), expected);
    EXPECT_EQ(described(parse_corpus("[" + first + ",\n" + second + "\n]\n", "", {})), expected);
}

TEST(JsonArray, ThatIsCutOrHoldsOtherValuesIsRefused) {
    const std::string row = R"({"text": "a", "label": "b"})";
    const Strings broken{"[" + row, "[" + row + ",]", "[" + row + row + "]", "[" + row + ", 7]"};
    for (const std::string& text : broken) {
        EXPECT_TRUE(refuses([&] { json_lines(text); }, "line 1: a JSON array must be whole")) << text;
    }
    EXPECT_TRUE(
        refuses([&] { json_lines("[" + row + ",\n{\"text\": \"a"); }, "line 2, row 2: the row is not one whole"));
}

TEST(HubLayout, TheTitleLeadsTheTextOnceAndTheCelexNumberIsTheId) {
    EXPECT_EQ(json_lines(R"({"celex_id": "3R1", "title": "On cod", "text": "Quotas", "eurovoc_concepts": ["7"]})"),
              Strings{"1:3R1:On cod\nQuotas:<7>"});
    EXPECT_EQ(table("celex_id,title,text,eurovoc_concepts\n3R1,On cod,On cod quotas,['7' '8']\n"),
              Strings{"2:3R1:On cod quotas:<7><8>"});
}

TEST(Annif, ItsThreeKindsOfShortTextsGiveTheSameLabels) {
    const std::string labels = ":cod:<http://example.org/a><http://example.org/b>";
    EXPECT_EQ(table("\ncod\t<http://example.org/a> <http://example.org/b>\n"), Strings{"2:1" + labels});
    EXPECT_EQ(table("document_id,text,subject_uris\nx,cod,http://example.org/a <http://example.org/b>\n"),
              Strings{"2:x" + labels});
    EXPECT_EQ(json_lines(R"({"document_id": "x", "text": "cod", "subjects": [{"label": "A", "uri": )"
                         R"("http://example.org/a"}, {"uri": "http://example.org/b"}]})"),
              Strings{"1:x" + labels});
}

TEST(TabbedText, IsACorpusOnlyUnderAHeader) {
    EXPECT_TRUE(is_tabbed_corpus("Our acts\r\n\r\nText\tLabels\r\ncod\tfish\r\n", {}));
    EXPECT_FALSE(is_tabbed_corpus("Schedule 1\nText\tof the amendment\n1.\tCod\n", {}));
}

TEST(CsvOutput, NoCellBeginsLikeAFormulaInAnyWidthOrAfterAnySpace) {
    EXPECT_EQ(csv_row({"=1", "＝1", "\u3000＋1", "－1", " ＠a", "a=1", "a;\"b\""}),
              "'=1,'＝1,'\u3000＋1,'－1,' ＠a,a=1,\"a;\"\"b\"\"\"");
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
            ASSERT_TRUE(message.starts_with("line ") || message.starts_with("no row has") ||
                        message == "the file has no rows")
                << message;
        }
    }
    EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace pandect
