#include <set>

#include "methods/tree/label_levels.h"
#include "model/neural/attention.h"
#include "model/neural/finish_network.h"
#include "model/neural/neural_prediction.h"
#include "support.h"

namespace pandect {
namespace {

WordReader reader_of(const std::string& text, bool by_sentence, bool masks_digits = false) {
    WordReader reader{.masks_digits = masks_digits, .by_sentence = by_sentence};
    reader.learn_words({&text, 1}, {}, {.min_df = 1}, {});
    return WordReader::load(reader.save());
}

TEST(WordReader, ReadsTheFirstWordsOrSentencesAndPadsThem) {
    const std::string text = "Cod quota rules apply. Tax. Unheard cod. Tax rules.";
    const WordReader words = reader_of("cod quota rules apply tax", false);
    const auto number = [&](std::string_view word) { return words.number_of_key(word); };
    EXPECT_EQ(words.read(text, {3, 1}).pieces, (std::vector<Ids>{{number("cod"), number("quota"), number("rules")}}));

    const Windows rows = reader_of("cod quota rules apply tax", true).read(text, {3, 3});
    EXPECT_EQ(rows.pieces, (std::vector<Ids>{{number("cod"), number("quota"), number("rules")},
                                             {number("tax"), WordReader::padding, WordReader::padding},
                                             {WordReader::unknown, number("cod"), WordReader::padding}}));
    EXPECT_TRUE(rows.hold({23, 26}));
    EXPECT_FALSE(rows.hold({16, 21}));
    EXPECT_TRUE(words.read(" ... ", {3, 1}).pieces.empty());
}

TEST(WordReader, MatchesKampilisKeys) {
    const WordReader reader = reader_of("Νόμος 4624 άρθρο 12α", false, true);
    const Ids keys{reader.number_of_key("ΝΟΜΟΣ"), reader.number_of_key("DDDD"), reader.number_of_key("DDΑ")};
    EXPECT_EQ(reader.read("νομος 1999 37α", {10, 1}).pieces, std::vector<Ids>{keys});
    EXPECT_EQ(reader.number_of_key("ΝΟΜΟΣ."), no_id);
    EXPECT_EQ(reader.number_of_key("ΝΟΜΟΣ-ΑΡΘΡΟ"), no_id);
}

TEST(Attention, AddsUpAWordsPlacesAndLeavesOutFaintOnes) {
    const std::string text = "Cod. Tax cod rules. COD.";
    const Windows rows = reader_of(text, true).read(text, {3, 3});
    const std::vector<float> values{7, 0.001F, 0, 0, 0.3F, 0.4F, 0.001F, 0.298F, 0, 0};
    const std::vector<Evidence> evidence = Attention(values, rows, text).strongest(7);
    ASSERT_EQ(evidence.size(), 2);
    EXPECT_EQ(evidence[0].text, "cod");
    EXPECT_FLOAT_EQ(evidence[0].weight, 0.699F);
    ASSERT_EQ(evidence[0].places.size(), 2);
    EXPECT_EQ(evidence[0].places[1].begin, 20);
    EXPECT_EQ(evidence[1].text, "Tax");

    EXPECT_TRUE(Attention(values, rows, text).strongest(6).empty());
    EXPECT_TRUE(refuses([&] { Attention(std::span(values).first(9), rows, text); }, "attention"));
}

std::vector<Ids> levels_for(std::size_t topics, const LevelPlan& plan) {
    const LabelledTexts corpus = made_up_corpus(2 * topics, topics, false);
    const Schema schema{Vectorizer::fit(corpus.texts, {}, {}), LabelTable::build(corpus.labels, {})};
    const SparseRows rows = schema.vectorizer.transform(corpus.texts, {});
    const IdLists labels = schema.labels.number(corpus.labels);
    return label_levels({schema, rows, labels, first_ids(labels.size()), corpus.texts}, plan, 0, {});
}

TEST(LabelLevels, EveryLabelLiesAtOneDepthUnderNarrowNodes) {
    const std::vector<Ids> parents = levels_for(100, {.children = 4, .levels = 3});
    ASSERT_EQ(parents.size(), 2);
    EXPECT_EQ(parents[1].size(), 100);
    EXPECT_EQ(std::set(parents[1].begin(), parents[1].end()).size(), parents[0].size());
    for (const Ids& level : parents) {
        for (Id parent = 0; parent <= std::ranges::max(level); ++parent) {
            EXPECT_GE(std::ranges::count(level, parent), 2);
            EXPECT_LE(std::ranges::count(level, parent), 4);
        }
    }
}

TEST(LabelLevels, OnlyALargeLabelSetGetsATreeUnasked) {
    EXPECT_TRUE(levels_for(100, {}).empty());
    EXPECT_EQ(levels_for(1100, {}).size(), 1);
    EXPECT_TRUE(refuses([] { levels_for(8, {.levels = 2}); }, "do not fill 2 levels"));
}

TEST(WordNetwork, RandomDamageIsRefusedOrHarmless) {
    constexpr std::size_t topics = 4;
    const LabelledTexts corpus = made_up_corpus(12, topics, false);
    const auto outputs = [](std::span<const Ids> rows, std::size_t labels) {
        std::vector<float> values(labels + 1 + rows.size() * rows[0].size(), 0.1F);
        values[labels] = -1;
        return values;
    };
    NeuralPart network{reader_of(corpus.texts[0], true), {5, 2}};
    network.kind = find_network("han");
    const RunWindows run = [&](std::span<const Ids> rows) { return outputs(rows, topics); };
    const Bytes content = serialize(
        finish_network(network, run, corpus, corpus, LabelTable::build(corpus.labels, {}), nullptr, {}).parts);
    ASSERT_EQ(Model(content).method(), "han");
    int refused = 0;
    for (Seed seed = 0; seed < 2000; ++seed) {
        Random random(seed);
        Bytes changed = content;
        const std::size_t at = random.below(changed.size());
        changed[at] = static_cast<std::uint8_t>(random.next());
        try {
            const Model model(changed);
            ASSERT_FALSE(network_of(model).probes().empty());
            const auto values = outputs(windows_of(model, corpus.texts[0]).pieces, model.labels().trained_count());
            const Prediction prediction = classify_neural(model, corpus.texts[0], values, {5, true});
            ASSERT_EQ(prediction.evidence.size(), prediction.labels.size());
        } catch (const Error&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 0);
    EXPECT_LT(refused, 2000);
}

}  // namespace
}  // namespace pandect
