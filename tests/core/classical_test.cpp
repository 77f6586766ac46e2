// The expected numbers are scikit-learn 1.9's for the same made-up texts, unless a comment works them out.
#include <cmath>
#include <numeric>

#include "features/lsa.h"
#include "methods/duels.h"
#include "support.h"

namespace pandect {
namespace {

LabelledTexts nine_texts() {
    return {{"cod cod quota vessel", "herring quota quota vessel levy", "cod herring harbour", "vessel harbour waste",
             "tax levy income", "tax tax refund levy quota", "income refund vessel", "waste landfill tax",
             "waste waste landfill harbour"},
            {{"fish"}, {"fish"}, {"fish"}, {"fish"}, {"tax"}, {"tax"}, {"tax"}, {"waste"}, {"waste"}}};
}

FeatureOptions plain(Weighting weighting) {
    return {.vocabulary = {.min_df = 1}, .weighting = weighting, .opening_characters = 0};
}

Learned learned(const std::string& method, Weighting weighting, const Settings& settings,
                const LabelledTexts& corpus = nine_texts()) {
    return learn(corpus, LabelTable::build(corpus.labels, {}), {method, plain(weighting), settings}, {});
}

/// For fish, tax and waste.
std::vector<double> margins(const Learned& model, std::string_view text = "cod quota levy tax waste waste") {
    const Words words = model.schema.vectorizer.split(text);
    std::vector<double> scores;
    for (const ScoredLabel label : model.method->load(model.fitted.scorer, model.schema)
                                       ->score({words, model.schema.vectorizer.transform(words)})) {
        scores.push_back(label.score);
    }
    return scores;
}

void expect_near(const std::vector<double>& found, const std::vector<double>& expected, double allowance) {
    ASSERT_EQ(found.size(), expected.size());
    for (std::size_t at = 0; at < found.size(); ++at) EXPECT_NEAR(found[at], expected[at], allowance) << "at " << at;
}

std::vector<double> mapped(std::vector<double> values, double (*function)(double)) {
    std::ranges::transform(values, values.begin(), function);
    return values;
}

std::vector<double> bayes_gaps(float smoothing) {
    return mapped(margins(learned("naive-bayes", Weighting::counts, {{"smoothing", std::to_string(smoothing)}})),
                  [](double margin) { return std::expm1(-5 * margin); });
}

TEST(NaiveBayes, GivesTheLogProbabilitiesOfAnIndependentLibrary) {
    expect_near(bayes_gaps(1), {0.126907, 1.086241, 0}, 1e-5);
    expect_near(bayes_gaps(0.01F), {0, 8.076661, 5.400261}, 1e-5);
}

TEST(NaiveBayes, WithNoSmoothingPrefersTheLabelThatLacksFewestWords) {
    // Fish lacks one of the text's words, and the others three each.
    const std::vector<double> gaps = bayes_gaps(0);
    EXPECT_EQ(gaps[0], 0);
    EXPECT_GT(std::min(gaps[1], gaps[2]), 40);
    EXPECT_LT(std::max(gaps[1], gaps[2]), 50);
}

std::vector<double> shares(const Learned& model, std::string_view text = "cod quota levy tax waste waste") {
    return mapped(margins(model, text), [](double margin) { return (margin + 1) / 2; });
}

TEST(Knn, SharesOutVotesAsAnIndependentLibraryDoes) {
    expect_near(shares(learned("knn", Weighting::tfidf, {{"neighbours", "4"}, {"votes", "uniform"}})),
                {0.25, 0.25, 0.5}, 1e-6);
    expect_near(shares(learned("knn", Weighting::tfidf, {{"neighbours", "4"}})), {0.236719, 0.245579, 0.517702}, 1e-5);
}

TEST(Knn, GivesACopyOfTheTextTheWholeVote) {
    expect_near(shares(learned("knn", Weighting::tfidf, {}), "vessel harbour waste"), {1, 0, 0}, 0);
}

TEST(Knn, DoesNotLetADocumentVoteForItselfWhenItTriesEachK) {
    // The lone tax text is wrong at every k, and the others are right.
    const LabelledTexts corpus{{"cod quota", "cod vessel", "cod harbour", "tax levy"},
                               {{"fish"}, {"fish"}, {"fish"}, {"tax"}}};
    expect_near(learned("knn", Weighting::tfidf, {}, corpus).fitted.inspect({}).accuracy_by_k, {75, 75, 75}, 1e-9);
}

TEST(Logistic, GivesTheLogOddsOfAnIndependentLibraryToWithinItsEightBitWeights) {
    const auto log_odds = [](const std::string& strategy) {
        return mapped(margins(learned("logistic", Weighting::counts, {{"cost", "2"}, {"strategy", strategy}})),
                      [](double margin) { return 5 * margin + 0.5; });
    };
    expect_near(log_odds("one-vs-rest"), {-0.833792, -2.093138, -0.401222}, 0.02);
    expect_near(log_odds("multinomial"), {0.22026, -0.77391, 0.553651}, 0.02);
}

TEST(KernelSvm, GivesEachLabelItsWorstMarginOfAnIndependentLibrary) {
    const auto with = [](Settings kernel) {
        kernel.insert({{"cost", "2"}, {"tolerance", "1e-6"}});
        return margins(learned("kernel-svm", Weighting::tfidf, kernel));
    };
    expect_near(with({}), {0.153998, -0.24219, -0.153998}, 1e-4);
    expect_near(with({{"kernel", "polynomial"}, {"degree", "2"}, {"offset", "1"}}), {-0.038476, -0.394477, 0.038476},
                1e-4);
    expect_near(with({{"kernel", "sigmoid"}, {"gamma", "0.5"}}), {-0.058645, -0.536849, 0.037993}, 1e-4);
}

TEST(OneVsOne, PutsTheLabelWithMostWinsFirstThoughItLostOneDuelBadly) {
    // 0 and 1 both win twice. 2 never loses by much, but wins only once.
    std::vector<ScoredLabel> labels = decide_duels(std::vector{1.0F, 0.1F, -0.5F, 0.1F, 1.0F, 1.0F}, 4);
    keep_best(labels, 4);
    EXPECT_EQ(labels[0].label, 0U);
    EXPECT_EQ(labels[1].label, 2U);
}

TEST(OneVsOne, TrainsALinearSvmWithMorePairsThanLanes) {
    const Model model =
        train(made_up_corpus(80, 8, false), {.method = "svm", .settings = {{"strategy", "one-vs-one"}}});
    for (std::size_t topic = 0; topic < 8; ++topic) {
        EXPECT_EQ(assigned_to(model, topic_words(topic)), Strings{topic_label(topic)});
        EXPECT_GT(model.classify(topic_words(topic), {1, true}).evidence.at(0).at(0).weight, 0);
    }
}

std::string first_question(const Learned& model) {
    return std::string(model.schema.vectorizer.term(model.fitted.inspect({}).tree.at(0).feature));
}

TEST(DecisionTree, AsksTheFirstQuestionOfAnIndependentLibrary) {
    const Learned stump = learned("decision-tree", Weighting::tfidf, {{"depth", "1"}});
    EXPECT_EQ(first_question(stump), "landfill");
    EXPECT_NEAR(stump.fitted.inspect({}).tree[0].threshold, 0.22870, 1e-5);
    expect_near(shares(stump), {4.0 / 7, 3.0 / 7, 0}, 1e-6);
}

/// "alone" sets the three of one label apart, and leaves a Gini of 4 and an entropy of 6.59. "half" leaves 4.4
/// and 6.14.
LabelledTexts four_labels() {
    return {{"act alone half", "act alone half", "act alone half", "act half", "act half", "act", "act", "act", "act"},
            {{"a"}, {"a"}, {"a"}, {"b"}, {"b"}, {"c"}, {"c"}, {"d"}, {"d"}}};
}

TEST(DecisionTree, FollowsItsCriterionAndItsLeastSizes) {
    const auto with = [](const Settings& growth) {
        return learned("decision-tree", Weighting::counts, growth, four_labels());
    };
    EXPECT_EQ(first_question(with({})), "alone");
    EXPECT_EQ(first_question(with({{"criterion", "entropy"}})), "half");
    EXPECT_EQ(first_question(with({{"min-leaf", "4"}})), "half");
    expect_near(shares(with({}), "act half"), {0, 1, 0, 0}, 1e-6);
    expect_near(shares(with({{"min-split", "7"}}), "act half"), {0, 1.0 / 3, 1.0 / 3, 1.0 / 3}, 1e-6);
}

TEST(RandomForest, SharesImportanceByTheFallInImpurity) {
    // Gini falls from 60/9 to 4 by "alone", and then to 2 by "half".
    const Learned forest =
        learned("random-forest", Weighting::counts, {{"trees", "3"}, {"split-features", "all"}}, four_labels());
    const SparseVector importances = forest.fitted.inspect({}).importances;
    ASSERT_EQ(importances.size(), 2U);
    EXPECT_EQ(forest.schema.vectorizer.term(importances[0].index), "alone");
    expect_near({importances[0].value, importances[1].value}, {4.0 / 7, 3.0 / 7}, 1e-6);
}

TEST(RandomForest, DrawsOtherDocumentsForEachTreeOnlyWithBootstrap) {
    const auto share_of_c = [](bool bootstrap) {
        return shares(learned("random-forest", Weighting::counts,
                              {{"trees", "5"}, {"bootstrap", bootstrap ? "on" : "off"}}, four_labels()),
                      "act")[2];
    };
    EXPECT_EQ(share_of_c(false), 0.5);
    EXPECT_NE(share_of_c(true), 0.5);
}

TEST(Mlp, LearnsWhatNoLineCanDivide) {
    const LabelledTexts either{{"act", "act cod", "act tax", "act cod tax"}, {{"even"}, {"odd"}, {"odd"}, {"even"}}};
    const Learned model = learned("mlp", Weighting::counts,
                                  {{"layers", "2"}, {"units", "8"}, {"epochs", "150"}, {"rate", "0.02"}}, either);
    for (std::size_t row = 0; row < 4; ++row) {
        const std::vector<double> scores = margins(model, either.texts[row]);
        EXPECT_EQ(scores[0] > scores[1], either.labels[row][0] == "even") << either.texts[row];
    }
    const std::vector<double> losses = model.fitted.inspect({}).losses;
    ASSERT_EQ(losses.size(), 150U);
    EXPECT_LT(losses.back(), losses.front() / 20);
}

TEST(Suitability, AMethodNamesWhatItCannotTake) {
    const auto refused = [](const std::string& method, const LabelledTexts& corpus, const std::string& strategy,
                            std::string_view words) {
        return refuses(
            [&] {
                check_suitability(corpus, LabelTable::build(corpus.labels, {}), {method, {}, {{"strategy", strategy}}});
            },
            words);
    };
    const LabelledTexts several = made_up_corpus(20, 3, true);
    EXPECT_TRUE(refused("naive-bayes", several, {}, "these documents have several"));
    EXPECT_TRUE(refused("kernel-svm", several, {}, "these documents have several"));
    EXPECT_TRUE(refused("svm", several, "one-vs-one", "these documents have several"));
    EXPECT_TRUE(refused("logistic", several, "multinomial", "these documents have several"));
    EXPECT_TRUE(refused("svm", several, "multinomial", "multinomial is not one of"));
    EXPECT_TRUE(refused("kernel-svm", made_up_corpus(251, 251, false), {}, "up to 250 labels"));
    EXPECT_TRUE(refused("kernel-svm", made_up_corpus(20001, 2, false), {}, "up to 20000"));
    EXPECT_TRUE(refused("random-forest", made_up_corpus(1001, 1001, false), {}, "up to 1000 labels"));
}

TEST(Lsa, FindsTheSingularValuesOfAnIndependentLibrary) {
    const Strings texts = nine_texts().texts;
    const Vectorizer vectorizer = Vectorizer::fit(texts, plain(Weighting::tfidf), {});
    const Lsa lsa = latent_semantics(vectorizer.transform(texts, {}), vectorizer.feature_count(), 50, 0);
    expect_near(lsa.singular_values,
                {1.619072, 1.370473, 1.296527, 0.989365, 0.822241, 0.721874, 0.54844, 0.516783, 0.274867}, 1e-5);
    // With every dimension kept, a document keeps its length of 1.
    for (const std::vector<float>& document : lsa.documents) {
        EXPECT_NEAR(std::inner_product(document.begin(), document.end(), document.begin(), 0.0), 1, 1e-5);
    }
}

TEST(Lsa, FindsTheLargestValuesAmongFarMoreDirectionsThanItKeeps) {
    // The singular values of a diagonal matrix are its entries.
    SparseRows rows;
    for (Id row = 0; row < 100; ++row) rows.push_back(SparseVector{{row, 60.0F / static_cast<float>(100 - row)}});
    expect_near(latent_semantics(rows, 100, 4, 0).singular_values, {60, 30, 20, 15}, 1e-4);
}

}  // namespace
}  // namespace pandect
