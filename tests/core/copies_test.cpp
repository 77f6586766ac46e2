#include "base/strings.h"
#include "eval/splits.h"
#include "support.h"

namespace pandect {
namespace {

Ids firsts_of(const Strings& texts, unsigned threads = 1) {
    const CopyGroups groups = CopyGroups::find(std::vector<std::string_view>(texts.begin(), texts.end()), {threads});
    Ids firsts = first_ids(texts.size());
    for (Id& row : firsts) row = groups.first_of(row);
    return firsts;
}

/// With a heading of its own, and one word in thirty left out.
std::string draft_of(const std::string& text, Random& random) {
    std::string draft = "Draft " + std::to_string(10 + random.below(90));
    for (const std::string_view word : tokens_of(text)) draft.append(" ").append(random.below(30) == 0 ? "" : word);
    return draft;
}

/// Three drafts of each document, under a label drawn by lot.
LabelledTexts drafts(std::size_t documents, Seed seed) {
    Random random(seed);
    LabelledTexts corpus;
    for (std::size_t document = 0; document < documents; ++document) {
        const std::string text = random_words(random, 120);
        const LabelNames labels{topic_label(random.below(3))};
        for (int draft = 0; draft < 3; ++draft) {
            corpus.texts.push_back(draft_of(text, random));
            corpus.labels.push_back(labels);
        }
    }
    return corpus;
}

TEST(Copies, AreFoundWhateverTheirCaseSpacingAndPunctuation) {
    EXPECT_EQ(firsts_of({"Cod quota.", "Tax levy", "cod  QUOTA", "quota cod", "Tax", "?", "!", "?"}),
              (Ids{0, 1, 0, 3, 4, 5, 6, 5}));
}

TEST(Copies, DraftsJoinTheirOwnDocumentAndNoOtherOnAnyNumberOfThreads) {
    for (Seed seed = 0; seed < 5; ++seed) {
        const Ids firsts = firsts_of(drafts(40, seed).texts, 1 + seed % 2);
        for (Id row = 0; row < firsts.size(); ++row) ASSERT_EQ(firsts[row], row / 3 * 3) << seed;
    }
}

TEST(Copies, ALongDocumentIsJoinedByItsDraftWithAnAnnex) {
    Random random(1);
    const std::string text = random_words(random, 5000);
    EXPECT_EQ(firsts_of({text, random_words(random, 5000), draft_of(text, random) + random_words(random, 1500)}),
              (Ids{0, 1, 0}));
}

TEST(Copies, ManyDocumentsFromOneFormStayApartButEachKeepsItsDrafts) {
    Random random(2);
    const std::string form = random_words(random, 200);
    Strings texts;
    for (int filled = 0; filled < 100; ++filled) texts.push_back(form + random_words(random, 20, "party", 5000));
    texts.push_back("Second draft " + texts[7]);
    Ids expected = first_ids(100);
    expected.push_back(7);
    EXPECT_EQ(firsts_of(texts), expected);
}

TEST(Copies, DoNotRaiseTheHeldOutAccuracyOfLabelsDrawnByLot) {
    for (const char* method : {"auto", "svm", "knn"}) {
        const Card card = api::train({drafts(60, 3)}, {method}, {}).card();
        EXPECT_EQ(card.measured_on, "60 held-out training documents");
        EXPECT_EQ(card.copies, 120U);
        EXPECT_NEAR(card.figures.at(0).value, 33, 18) << method;
    }
}

TEST(Copies, StayOnOneSideOfEveryFoldAndSplit) {
    LabelledTexts corpus = drafts(30, 4);
    LabelledTexts no_dev;
    separate_copies(corpus, no_dev, {});
    const IdLists labels = LabelTable::build(corpus.labels, {}).number(corpus.labels);
    for (const Fold& fold : stratified_folds(labels, corpus.copies, Task::single_label, 5, 0)) {
        EXPECT_EQ(fold.rest.size(), 3 * (30 - fold.held_out.size()));
        for (const Id row : fold.rest) EXPECT_FALSE(std::ranges::binary_search(fold.held_out, row / 3 * 3));
    }
    const LabelledTexts dev = set_aside_dev(corpus);
    EXPECT_EQ(corpus.texts.size(), 81U);
    EXPECT_EQ(find_copies_of(std::array<const LabelledTexts*, 1>{&corpus}, dev, {}), std::vector<bool>(3));
}

TEST(Copies, OfTrainingDocumentsLeaveTheDevDocuments) {
    const LabelledTexts all = drafts(4, 5);
    LabelledTexts training = select_documents(all, Ids{0, 3});
    LabelledTexts dev = select_documents(all, Ids{1, 6, 7, 9});
    EXPECT_TRUE(mentions(separate_copies(training, dev, {}), "2 dev documents left out"));
    EXPECT_EQ(dev.texts, (Strings{all.texts[6], all.texts[9]}));
}

TEST(Copies, CountOnceAsExamplesAndTowardsAWordsDocuments) {
    LabelledTexts corpus = drafts(12, 6);
    for (const Id row : {0, 1, 2}) corpus.texts[row] += " Zyxwell";
    for (const Id row : {3, 6}) corpus.texts[row] += " Quorvane";
    const Schema schema = train_parts(corpus, {.method = "svm"}).schema;
    EXPECT_EQ(schema.vectorizer.blocks()[0].vocabulary.terms.find("zyxwell"), no_id);
    EXPECT_NE(schema.vectorizer.blocks()[0].vocabulary.terms.find("quorvane"), no_id);
    EXPECT_EQ(count_examples(prepared(corpus).training, schema.labels).at(0) * 3, schema.labels.document_count(0));
}

}  // namespace
}  // namespace pandect
