#include "model/listings.h"
#include "support.h"

namespace pandect {
namespace {

/// Made-up decrees, which name their topic in the title and other topics in passing.
LabelledTexts decrees(std::size_t count, Seed seed) {
    Random random(seed);
    LabelledTexts corpus;
    for (std::size_t row = 0; row < count; ++row) {
        corpus.texts.push_back("Decree of the Governor of Zembla\non " + topic_words(row % 4) +
                               "\nThe Governor, having heard the council, orders:\n" + random_words(random, 180) +
                               topic_words(random.below(4)) + "\n");
        corpus.labels.push_back({topic_label(row % 4)});
    }
    return corpus;
}

const std::string letter = "Dear colleague,\nOur expert in " + topic_words(3) + " sent the text below.\nYours ever\n\n";

TEST(Start, IsFoundBehindACoverThatTrainingNeverSaw) {
    const Model model = train(decrees(60, 1), {});
    for (const std::string& text : decrees(8, 2).texts) {
        const Prediction bare = model.classify(text, {1, true});
        const Prediction covered = model.classify(letter + text, {1, true});
        EXPECT_EQ(bare.recognition.skipped, 0U);
        EXPECT_EQ(covered.recognition.skipped, Words(letter, {}).size());
        EXPECT_EQ(covered.labels.at(0).label, bare.labels.at(0).label);
        EXPECT_EQ(covered.labels.at(0).score, bare.labels.at(0).score);
        EXPECT_EQ(covered.evidence[0].at(0).places[0].begin, letter.size() + bare.evidence[0].at(0).places[0].begin);
    }
}

TEST(Start, IsTheFirstWordOfATextThatBeginsNowhereAsTheModelsDo) {
    Random random(3);
    EXPECT_EQ(train(decrees(60, 1), {}).classify(letter + random_words(random, 300), {}).recognition.skipped, 0U);
}

TEST(Start, KeepsALetterWhereLettersAreAmongTheTrainingDocuments) {
    LabelledTexts corpus = decrees(80, 1);
    for (std::size_t row = 0; row < corpus.size(); row += 4) corpus.texts[row].insert(0, letter);
    EXPECT_EQ(train(corpus, {}).classify(letter + decrees(1, 2).texts[0], {}).recognition.skipped, 0U);
}

TEST(Start, HoldsNoExcludedName) {
    EXPECT_NE(train(decrees(60, 1), {}).vectorizer().text().start.words.find("zembla"), no_id);
    const ExcludedWords excluded("Zembla");
    const Bytes content = serialize(train_parts(decrees(60, 1), {.features = {.vocabulary = {.excluded = excluded}}}));
    EXPECT_EQ(chars_of(content).find("zembla"), std::string_view::npos);
    const Bytes later = with_card(serialize(train_parts(decrees(60, 1), {})), {}, excluded);
    EXPECT_EQ(chars_of(later).find("zembla"), std::string_view::npos);
}

}  // namespace
}  // namespace pandect
