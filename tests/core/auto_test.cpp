#include <algorithm>

#include "labels/chains.h"
#include "support.h"
#include "text/stems.h"

namespace pandect {
namespace {

TrainedModel train_under(const Taxonomy& taxonomy, LabelledTexts corpus, const TrainingOptions& options = {}) {
    return train_model(corpus, {}, LabelTable::build(corpus.labels, with_implied_parents(taxonomy, corpus.labels)),
                       options, {.threads = 1});
}

Strings listed_for(const Model& model, std::string_view text, std::size_t top) {
    Strings ids;
    for (const RankedLabel& label : model.classify(text, {top}).labels)
        ids.emplace_back(model.labels().id(label.label));
    return ids;
}

/// Twelve subjects, two to a chapter, and three chapters to a volume.
LabelledTexts made_up_chains() {
    LabelledTexts corpus = made_up_corpus(240, 12, false);
    for (std::size_t row = 0; row < corpus.labels.size(); ++row) {
        const std::size_t subject = row % 12;
        corpus.labels[row] = {"volume-" + std::to_string(subject / 6), "chapter-" + std::to_string(subject / 2),
                              topic_label(subject)};
    }
    return corpus;
}

TEST(Stems, InflectionsShareAStemAndRelativesARoot) {
    EXPECT_EQ(stem_of("fisheries"), stem_of("fishery"));
    EXPECT_EQ(stem_of("λιμενασ"), stem_of("λιμενων"));
    EXPECT_EQ(stem_of("sea"), "sea");
    EXPECT_NE(stem_of("pollutant"), stem_of("pollution"));
    EXPECT_EQ(root_of(stem_of("pollutant")), root_of(stem_of("pollution")));
}

TEST(Auto, SaysWhatItChoseAndWhy) {
    const Strings notes = train_under({}, made_up_corpus(60, 4, false)).notes;
    EXPECT_TRUE(mentions(notes, "the task is single-label, since every row has one label"));
    EXPECT_TRUE(mentions(notes, "auto chose svm"));
    EXPECT_TRUE(mentions(train_under({}, made_up_corpus(60, 4, true)).notes, "the task is multi-label"));
    EXPECT_TRUE(mentions(train_under({}, made_up_chains()).notes, "the task is chain"));
}

TEST(Auto, FindsALabelThatNoDocumentHasByItsNameInAnyLanguage) {
    Taxonomy taxonomy{.languages = {"el"}};
    for (std::size_t topic = 0; topic < 8; ++topic) {
        taxonomy.concepts.push_back({topic_label(topic), "duty" + std::to_string(topic), "", {""}});
    }
    taxonomy.concepts.push_back({"bees", "beehive inspection", "", {"επιθεώρηση κυψελών"}});
    taxonomy.concepts.push_back({"kites", "kite flying", "", {""}});
    const Model model(serialize(train_under(taxonomy, made_up_corpus(200, 8, true)).parts));

    for (const char* title : {"Beehive inspections ", "ΕΠΙΘΕΩΡΗΣΕΙΣ ΚΥΨΕΛΩΝ "}) {
        EXPECT_EQ(listed_for(model, title + topic_words(1), 2), (Strings{"topic-1", "bees"})) << title;
    }
    EXPECT_EQ(std::ranges::count(listed_for(model, topic_words(1), 100), "bees"), 0);
}

TEST(Auto, AssignsOneWholeChainHoweverMixedTheText) {
    const Model model(serialize(train_under({}, made_up_chains()).parts));
    Random random(3);
    for (int trial = 0; trial < 100; ++trial) {
        std::string text;
        for (int part = 0; part < 4; ++part) text += " duty" + std::to_string(random.below(12));
        Strings chain;
        for (const RankedLabel& label : model.classify(text, {.top = 0, .always_assign = true}).labels)
            chain.emplace_back(model.labels().id(label.label));
        ASSERT_EQ(chain.size(), 3U) << text;
        std::ranges::sort(chain);
        const int subject = std::stoi(chain[1].substr(std::string("topic-").size()));
        EXPECT_EQ(chain[0], "chapter-" + std::to_string(subject / 2)) << text;
        EXPECT_EQ(chain[2], "volume-" + std::to_string(subject / 6)) << text;
    }
}

TEST(Auto, ScoresMatchHowOftenLabelsAreRight) {
    // A fifth of the documents are filed under the next topic, which no word gives away.
    LabelledTexts corpus = made_up_corpus(2000, 5, false);
    Random random(4);
    for (std::size_t row = 0; row < corpus.labels.size(); ++row) {
        if (random.below(5) == 0) corpus.labels[row] = {topic_label((row + 1) % 5)};
    }
    const Model model = train(corpus, {});
    double total = 0;
    for (std::size_t row = 0; row < 100; ++row) total += model.classify(corpus.texts[row], {1}).labels.at(0).score;
    EXPECT_NEAR(total / 100, 0.8, 0.04);
}

}  // namespace
}  // namespace pandect
