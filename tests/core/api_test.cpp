#include <unistd.h>

#include <atomic>
#include <thread>

#include "api/evaluation.h"
#include "files/row_stream.h"
#include "support.h"

namespace pandect {
namespace {

class Batches : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(EveryMethod, Batches, testing::ValuesIn(method_names()), test_name);

TEST_P(Batches, GiveEachDocumentTheAnswerThatItGetsAlone) {
    const Model model = train(made_up_corpus(24, 4, false), small_options(GetParam()));
    Strings texts = made_up_corpus(70, 5, true).texts;
    texts[3].clear();
    const std::vector<Prediction> together = model.classify(texts, {3, true}, {.threads = 2});
    ASSERT_EQ(together.size(), texts.size());
    for (std::size_t row = 0; row < texts.size(); ++row) {
        const auto json = [&](const Prediction& one) {
            return prediction_json(model.labels(), one, texts[row], {}, {});
        };
        EXPECT_EQ(json(together[row]), json(model.classify(texts[row], {3, true})));
    }
}

TEST(Evaluation, CountsEachLabelAndWhatItIsTakenFor) {
    const api::Classifier classifier(train(made_up_corpus(30, 3, false), {.method = "svm"}));
    const auto row = [](const std::string& text, const std::string& label) {
        return CorpusRow{.text = text, .labels = {label}};
    };
    const std::vector rows{row(topic_words(0), "topic-0"), row(topic_words(1), "topic-0"),
                           row(topic_words(1), "topic-0"), row("", "new")};
    const api::Evaluation found =
        api::evaluate(classifier, rows, {.always_assign = true, .by_label = true, .confusions = 5}, {});
    Strings lines;
    for (const auto& [label, documents, assigned, precision, recall, f1] : *found.labels) {
        lines.push_back(testing::PrintToString(
            std::tuple(label.id, documents, assigned, precision.value_or(-1), recall.value_or(-1), f1)));
    }
    EXPECT_EQ(lines, (Strings{R"(("topic-0", 3, 1, 100, 33.33, 50))", R"(("new", 1, 0, -1, 0, 0))",
                              R"(("topic-1", 0, 2, 0, -1, 0))"}));
    ASSERT_EQ(found.confusions->size(), 2U);
    const auto& [right, instead, documents] = found.confusions->front();
    EXPECT_EQ(std::tuple(right.id, instead->id, documents), std::tuple("topic-0", "topic-1", 2U));
    EXPECT_FALSE(found.confusions->back().assigned);
}

TEST(Interruption, EndsTrainingOnEveryThread) {
    for (const std::string& method : method_names()) {
        std::atomic<int> checks = 0;
        const Interruptible::Check check = [&] {
            if (++checks > 80) throw Error("stopped");
        };
        const Interruptible interruptible(&check);
        EXPECT_TRUE(refuses([&] { train_parts(made_up_corpus(24, 4, false), small_options(method), 2); }, "stopped"));
        EXPECT_LT(checks, 84) << method;
    }
    EXPECT_EQ(Interruptible::current(), nullptr);
}

Strings listed(std::span<const CorpusRow> rows) {
    Strings lines;
    for (const CorpusRow& row : rows) lines.push_back(join({row.id, row.text, row.error}, "/"));
    return lines;
}

/// Through a pipe, in pieces of random sizes.
Strings streamed(std::string_view text, Seed seed = 0) {
    std::array<int, 2> ends{};
    EXPECT_EQ(pipe(ends.data()), 0);
    const std::jthread writer([&] {
        for (Random random(seed); !text.empty(); std::this_thread::yield()) {
            text.remove_prefix(write(ends[1], text.data(), std::min(1 + random.below(9), text.size())));
        }
        close(ends[1]);
    });
    Strings lines;
    stream_rows(ends[0], {.labelled = false},
                [&](const auto& rows) { std::ranges::copy(listed(rows), std::back_inserter(lines)); });
    close(ends[0]);
    return lines;
}

TEST(RowStream, GivesTheRowsOfTheWholeFileHoweverTheBytesArrive) {
    for (const std::string_view text :
         {"\uFEFF\r\n{\"text\": \"a\", \"id\": 7}\r\n\r\n{\"text\": \"Φόροι\"}",
          "Our acts\n\nID;Text\n7; \"a;\n\"\"b\"\"\n\"\n;5\" nails\n", "text\nplain, with commas\n\"open\nshut\n",
          "id\ttext\n1\t\"Quoted\" start\nid\ttext\n2\tb", "[{\"text\": \"a\"},\n{\"text\": \"b\"}]\n",
          "__label__a one\n__label__b two\n"}) {
        const Strings whole =
            listed(parse_corpus(text.substr(text.starts_with("\uFEFF") ? 3 : 0), "", {.labelled = false}));
        for (Seed seed = 0; seed < 10; ++seed) EXPECT_EQ(streamed(text, seed), whole) << text;
    }
}

TEST(RowStream, ABadRowHasItsLineAndCostsNoOther) {
    EXPECT_EQ(streamed("{\"text\": \"a\"}\n\nnonsense\n{\"text\": \"b\"}\n"),
              (Strings{"1/a/", "2//line 3: JSON Lines needs one {...} object on each line", "3/b/"}));
    const Strings rows = streamed("id,text\n1,\"a\nb\"\n2,c,d\n3,\xFF\n4,e\n");
    ASSERT_EQ(rows.size(), 4U);
    EXPECT_TRUE(rows[1].starts_with("2//line 4: the row has 3 cells") &&
                rows[2].starts_with("3//line 5: the text is not UTF-8"));
    EXPECT_EQ(rows[3], "4/e/");
}

}  // namespace
}  // namespace pandect
