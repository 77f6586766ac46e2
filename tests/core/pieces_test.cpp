#include "support.h"
#include "text/letter_pieces.h"

namespace pandect {
namespace {

const Strings stems{"kalastus", "verotus", "liikenne", "asunto"};

std::string random_letters(Random& random, std::size_t count) {
    std::string letters;
    while (letters.size() < count) letters += static_cast<char>('a' + random.below(26));
    return letters;
}

/// Each document has its topic's stem, with an ending that is nearly always new if it `inflects`.
LabelledTexts notes(bool inflects) {
    Random random(1);
    LabelledTexts corpus;
    for (std::size_t row = 0; row < 200; ++row) {
        corpus.texts.push_back(stems[row % 4] + (inflects ? random_letters(random, 4) : "") + " " +
                               random_letters(random, 7) + " " + random_words(random, 6, "sana", 20));
        corpus.labels.push_back({stems[row % 4].substr(0, 2)});
    }
    return corpus;
}

bool has_pieces(const Model& model) { return model.vectorizer().blocks().front().window.piece_letters > 0; }

TEST(Pieces, CountTheEdgesAndWholeLetters) {
    Strings pieces;
    for (const char* word : {"νομοσ", "tax"})
        for_each_piece(word, 5, [&](std::string_view one) { pieces.emplace_back(one); });
    EXPECT_EQ(pieces, (Strings{"~<νομο", "~νομοσ", "~ομοσ>"}));
}

TEST(Pieces, AreAddedOnlyWhereHeldOutDocumentsGain) {
    EXPECT_FALSE(has_pieces(train(notes(false), {})));
    EXPECT_FALSE(has_pieces(train(notes(true), {.features = {.piece_letters = 0}})));
    const Model model = train(notes(true), {});
    ASSERT_TRUE(has_pieces(model));
    const Prediction prediction = model.classify("sana1 sana2 Verotuskin sana3", {1, true});
    EXPECT_EQ(model.labels().id(prediction.labels.at(0).label), "ve");
    EXPECT_EQ(prediction.evidence[0].at(0).text, "Verotuskin");
}

TEST(Pieces, OfAnExcludedNameAreNotKept) {
    LabelledTexts corpus = notes(true);
    for (std::string& text : corpus.texts) text += " Zorblaxin";
    const ExcludedWords excluded("Zorblax");
    const auto holds_a_piece = [](const Bytes& content) {
        return chars_of(content).find("orbla") != std::string::npos;
    };
    const Bytes whole = serialize(train_parts(corpus, {.features = {.piece_letters = 5}}));
    EXPECT_TRUE(holds_a_piece(whole));
    EXPECT_FALSE(holds_a_piece(with_card(whole, {}, excluded)));
    EXPECT_FALSE(holds_a_piece(
        serialize(train_parts(corpus, {.features = {.vocabulary = {.excluded = excluded}, .piece_letters = 5}}))));
}

}  // namespace
}  // namespace pandect
