#include "base/strings.h"
#include "formats/corpus.h"
#include "support.h"

namespace pandect {
namespace {

/// Each row's labels, joined by "+".
Strings labels_in(std::string_view file, std::string_view extension, const CorpusOptions& options = {}) {
    Strings rows;
    for (const CorpusRow& row : parse_corpus(file, extension, options)) rows.push_back(join(row.labels, "+"));
    return rows;
}

Strings labels_of(const Strings& cells, const CorpusOptions& options = {}) {
    return labels_in("text\tlabels\nact\t" + join(cells, "\nact\t"), ".tsv", options);
}

TEST(LabelCells, AreDividedWhereTheirPartsAreLabelsElsewhere) {
    for (const std::string gap : {", ", ",", ";", "; ", " ", "|"}) {
        EXPECT_EQ(labels_of({"fish", "tax", "fish" + gap + "tax", "tax" + gap + "fish"}),
                  (Strings{"fish", "tax", "fish+tax", "tax+fish"}))
            << gap;
    }
    EXPECT_EQ(
        labels_in(R"([{"text": "a", "labels": "x"}, {"text": "b", "labels": "y"}, {"text": "c", "labels": "x, y"}])",
                  ".json"),
        (Strings{"x", "y", "x+y"}));
}

TEST(LabelCells, StayWholeWhereTheyAreNames) {
    for (const Strings& names : {Strings{"aid, State", "tax", "Smith; Jones"}, Strings{"Income", "Tax", "Income Tax"},
                                 Strings{"tax law", "labour law", "labour", "Article 5", "Article 6"},
                                 Strings{"[Reserved]", "(1)", "0", "1"}}) {
        EXPECT_EQ(labels_of(names), names);
    }
}

TEST(LabelCells, InDoubtAreRefusedWithTheSeparatorUntilOneIsNamed) {
    const Strings cells{"Lease, commercial", "Lease, private", "Sale, commercial", "Sale, private"};
    EXPECT_TRUE(refuses([&] { labels_of(cells); }, "divided by commas"));
    EXPECT_TRUE(refuses([] { labels_of({"11 12", "12 13", "11 13"}); }, "divided by spaces"));
    EXPECT_EQ(labels_of(cells, {.label_separator = "|"}), cells);
    EXPECT_EQ(labels_of(cells, {.label_separator = ","}).at(0), "Lease+commercial");
}

TEST(LabelCells, OfATestFileAreDividedAsTheKnownLabelsShow) {
    const auto is_known = [](const std::string& label) { return is_one_of(label, {"fish", "tax", "aid, State"}); };
    EXPECT_EQ(labels_of({"fish, tax", "aid, State"}, {.is_known_label = is_known}),
              (Strings{"fish+tax", "aid, State"}));
}

TEST(LabelCells, MayBeListsAsPythonNumPyAndJsonPrintThem) {
    EXPECT_EQ(labels_of({"['aid, State', \"O'Neil\"]", "['a' 'b']", "[7, 8.0]", "('a',)", "{'a\\'s'}", "[]",
                         R"(["Imp\u00f4ts", "b"])"}),
              (Strings{"aid, State+O'Neil", "a+b", "7+8", "a", "a's", "", "Impôts+b"}));
}

TEST(OneHot, EachPlaceIsALabel) {
    const Strings places{"0", "1+2", ""};
    EXPECT_EQ(labels_in(R"([{"text": "a", "label": [1, 0, 0]}, {"text": "b", "label": [0.0, 1.0, 1.0]},
                            {"text": "c", "label": [0, 0, 0]}])",
                        ".json"),
              places);
    EXPECT_EQ(labels_of({"[1. 0. 0.]", "[0, 1, 1]", "[0 0 0]"}), places);
    EXPECT_EQ(labels_of({"1,0,0", "0,1,1", "0,0,0"}), places);
    EXPECT_EQ(labels_of({"[1]", "[0, 1]", "[0]"}), (Strings{"1", "0+1", "0"}));
    EXPECT_TRUE(refuses([] { labels_of({"[1, 0, 0]", "[0, 1]", "[0, 0, 1]"}); }, "those on line 2 and line 3 are not"));
}

TEST(OneHot, ColumnsAreLabelsOnlyWithoutAColumnOfLabels) {
    EXPECT_EQ(labels_in("id,text,year,fish,tax\n1,a,2020,1,0\n0,b,2021,TRUE,1\n", ".csv"),
              (Strings{"fish", "fish+tax"}));
    EXPECT_EQ(labels_in("text,label,signed,sent\na,x,1,0\nb,y,0,1\n", ".csv"), (Strings{"x", "y"}));
    EXPECT_TRUE(refuses([] { labels_in("text,tax,lease,sale\na,1,0,0\nb,0,1,l\nc,0,0,1\n", ".csv"); },
                        R"(line 3: the column "sale" marks a label with 1 or 0)"));
    EXPECT_TRUE(refuses([] { labels_in("text,signed\na,1\n", ".csv"); }, R"(there is no column "labels" or "label")"));
}

}  // namespace
}  // namespace pandect
