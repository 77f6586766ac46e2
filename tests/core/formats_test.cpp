#include "base/strings.h"
#include "files/corpus_parts.h"
#include "methods/registry.h"
#include "support.h"
#include "text/given_features.h"

namespace pandect {
namespace {

/// Each row as "id:text:labels".
Strings rows(std::string_view text, std::string_view extension = "", const CorpusOptions& options = {}) {
    Strings lines;
    for (const CorpusRow& row : parse_corpus(text, extension, options)) {
        lines.push_back(join({row.id, row.text + write_given_features(row.features), join(row.labels, "|")}, ":"));
    }
    return lines;
}

SparseVector features(std::string_view written) { return parse_given_features(written).features; }

TEST(PublishedLayouts, SectionsAreJoinedInTheOrderOfTheAct) {
    const std::string act = R"({"celex_id": "3X1", "title": "t", "attachments": "d", "main_body": ["b", "c"],
        "concepts": ["07", 7], "recitals": "", "header": "a"})";
    EXPECT_EQ(rows(act, ".json"), Strings{"3X1:a\nb\nc\nd:07|7"});
    EXPECT_EQ(rows(act, ".json", {.text_field = {"title"}}), Strings{"3X1:t:07|7"});
    EXPECT_EQ(rows(R"({"articles": ["b"], "header": "a", "volume": "V", "chapter": null, "subject": "S"})"),
              Strings{"1:a\nb:V|V › S"});
}

TEST(PublishedLayouts, TheUsualFieldsComeFirst) {
    EXPECT_EQ(
        rows(
            R"({"text": "a", "main_body": 1, "celex_id": "x", "label": "L", "volume": 1, "chapter": 2, "subject": 3})"),
        Strings{"x:a:L"});
    EXPECT_TRUE(refuses([] { rows(R"({"text": "a", "subject": "S"})"); }, "name it with ⟨label-field⟩"));
}

TEST(PublishedLayouts, OneNameOnTwoLevelsOrUnderTwoParentsGivesDistinctLabels) {
    LabelledTexts corpus;
    for (CorpusRow& row : parse_corpus(R"({"text": "a", "volume": "A", "chapter": "A", "subject": "B"}
                                              {"text": "b", "volume": "C", "chapter": "A", "subject": "B"})",
                                       ".jsonl", {})) {
        corpus.texts.push_back(row.text);
        corpus.labels.push_back(row.labels);
    }
    const LabelTable labels = *prepared(corpus).labels;
    EXPECT_EQ(labels.size(), 6U);
    const Id subject = labels.find("C › A › B");
    ASSERT_NE(subject, no_id);
    EXPECT_EQ(labels.name(subject), "B");
    EXPECT_EQ(labels.ancestors(subject), (Ids{labels.find("C"), labels.find("C › A")}));
}

TEST(FastText, LabelsMayStandAnywhereInALine) {
    const std::string lines = "no label\r\n__label__07\t__label__aid,State a, text\r\n\r\nb __label__Φόροι\u00A0c\r\n";
    EXPECT_EQ(rows(lines), (Strings{"1:no label:", "2:a, text:07|aid,State", "3:b c:Φόροι"}));
    EXPECT_EQ(rows("label\ttext\n__label__a\tb\n"), Strings{"1:b:__label__a"});
}

TEST(SparseRows, ARowMayLackLabelsOrFeaturesOrBoth) {
    EXPECT_EQ(rows("4 9 8\r\n0,7 8:0.5 2:3\r\n 1:1e-3\r\n\r\n2\r\n\r\n"),
              (Strings{"1:2:3 8:0.5:0|7", "2:1:0.001:", "3::", "4::2"}));
}

TEST(SparseRows, ABadRowIsRefusedWithItsLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"0 1:-0.5", R"(line 2: "1:-0.5" has a negative value)"},
        {"0 1:nan", R"(line 2: "1:nan" has a value that is not finite)"},
        {"0 1:inf", "not finite"},
        {"0 1:2e9", "above the limit of 1e9"},
        {"0 1:0,5", R"("1:0,5" is not index:value)"},
        {"0 1:1 1:2", R"("1:2" repeats an index)"},
        {"0 3:1", "line 2: the index 3 is not one of the header's 3 features"},
        {"2 1:1", R"(line 2: "2" is not one of the header's 2 labels)"},
        {"0 1:1\n0 1:1", "line 1: the header counts 1 row, but the file has 2 rows"},
        {"", "line 1: the header counts 1 row, but the file has 0 rows"}};
    for (const auto& [line, words] : cases) EXPECT_TRUE(refuses([&] { rows("1 3 2\n" + line); }, words)) << line;
}

TEST(GivenFeatures, ValuesReachTheMethodsUntouchedWhateverTheOptions) {
    const std::vector texts{features("5:0.25 0:40 9:0"), features("5:3")};
    const Vectorizer vectorizer =
        Vectorizer::load(Vectorizer::fit(texts, {.weighting = Weighting::tfidf, .ngrams = 2}, {}).save());
    EXPECT_EQ(vectorizer.feature_count(), 2U);
    EXPECT_EQ(vectorizer.transform(vectorizer.split(texts[0])), (SparseVector{{0, 0.25F}, {1, 40}}));
}

TEST(GivenFeatures, EveryMethodLearnsLabelsThatOnlyTheValuesTellApart) {
    LabelledTexts corpus;
    for (int row = 0; row < 60; ++row) {
        corpus.features.push_back(features(row % 2 == 0 ? "0:4.5 1:0.5" : "0:0.5 1:4.5"));
        corpus.labels.push_back({row % 2 == 0 ? "first" : "second"});
    }
    for (const Method& method : all_methods()) {
        const Model model = train(corpus, {.method = std::string(method.name)});
        EXPECT_EQ(assigned_to(model, features("0:4.4 1:0.6")), Strings{"first"}) << method.name;
        EXPECT_EQ(assigned_to(model, "0:0.6 1:4.4 77:1"), Strings{"second"}) << method.name;
        EXPECT_EQ(model.classify(features("0:4.4"), {1, true}).evidence.at(0).at(0).text, "0:4.4") << method.name;
        EXPECT_TRUE(model.classify("an act", {1}).reason.starts_with("the model reads numbered features"));
    }
    const Model of_text = train(made_up_corpus(20, 2, false), {.method = "svm"});
    EXPECT_TRUE(of_text.classify(features("10:1"), {1}).labels.empty());
}

TEST(Parts, AreNeighboursWhoseNamesDifferOnlyInThePart) {
    const auto test_part = [](const Strings& names) {
        const Parts parts = find_parts(names);
        return parts.contains(Split::test) ? parts.at(Split::test).front().name : "";
    };
    EXPECT_EQ(test_part({"a/Train/x/test.txt", "a/Train/x/train.txt", "a/Test/x/1.txt"}), "a/Test/x/1.txt");
    EXPECT_EQ(test_part({"eurlex_train.txt", "eurlex_test.txt.gz"}), "eurlex_test.txt.gz");
    EXPECT_EQ(test_part({"validation-00000-of-00002.parquet", "test.csv"}), "test.csv");
    EXPECT_EQ(test_part({"train.jsonl", "test.json"}), "test.json");
    EXPECT_EQ(test_part({"train/1.txt", "bus/1.txt", "driving test/1.txt"}), "");
    EXPECT_EQ(test_part({"rail/train-fares.txt", "rail/test-case.txt"}), "");
}

}  // namespace
}  // namespace pandect
