#include "support.h"

namespace pandect {
namespace {

// In three documents "tax" has idf ln(4/4) + 1 = 1, "fish" ln(4/3) + 1 = 1.287682 and "coal" ln(4/2) + 1 = 1.693147.
Vectorizer fit(const FeatureOptions& options) {
    return Vectorizer::fit(Strings{"tax fish", "tax fish coal", "tax tax"}, options, {});
}

SparseVector weigh(const Vectorizer& vectorizer, std::string_view text) {
    return vectorizer.transform(vectorizer.split(text));
}

std::string terms_of(const Vectorizer& vectorizer, std::size_t block = 0) {
    return vectorizer.blocks()[block].vocabulary.terms.to_lines();
}

void expect_near(const SparseVector& actual, const SparseVector& expected) {
    ASSERT_EQ(actual.size(), expected.size());
    for (std::size_t at = 0; at < actual.size(); ++at) {
        EXPECT_EQ(actual[at].index, expected[at].index);
        EXPECT_NEAR(actual[at].value, expected[at].value, 1e-5);
    }
}

TEST(Vectorizer, CountsAreLeftAsTheyAre) {
    const Vectorizer vectorizer = fit({.weighting = Weighting::counts, .opening_characters = 0});
    expect_near(weigh(vectorizer, "fish tax fish unheard fish"), {{0, 1}, {1, 3}});
}

TEST(Vectorizer, TfIdfHasSmoothedIdfAndUnitLength) {
    const Vectorizer vectorizer =
        fit({.vocabulary = {.min_df = 1}, .weighting = Weighting::tfidf, .opening_characters = 0});
    // (2, 1.287682, 1.693147) / 2.919738
    expect_near(weigh(vectorizer, "tax tax fish coal"), {{0, 0.684993F}, {1, 0.441027F}, {2, 0.579897F}});
}

TEST(Vectorizer, SublinearCountsAreOnePlusTheirLogarithm) {
    // (1 + ln 3, 1.287682) / 2.462173
    expect_near(weigh(fit({.opening_characters = 0}), "tax tax tax fish"), {{0, 0.852341F}, {1, 0.522986F}});
}

TEST(Vectorizer, TheOpeningIsASecondBlockOfWordsAndPairsWithItsOwnLength) {
    const Vectorizer vectorizer = fit({.opening_characters = 8});
    EXPECT_EQ(terms_of(vectorizer, 1), "tax\nfish\ntax fish\n");
    // The opening is "tax fish": 0.8 × (1, 1.287682, 1.287682) / 2.077559.
    expect_near(weigh(vectorizer, "tax,      fish tax tax"),
                {{0, 0.852341F}, {1, 0.522986F}, {2, 0.385067F}, {3, 0.495844F}, {4, 0.495844F}});
}

TEST(Vectorizer, LeadingCountsFadeFasterInTheOpening) {
    const Vectorizer vectorizer = fit({.weighting = Weighting::leading, .opening_characters = 8});
    // Before idf and length: (ln 2, ln(1 + 300/301)), and in the opening (ln 2, ln(1 + 30/31), ln 2).
    expect_near(weigh(vectorizer, "tax fish"),
                {{0, 0.614274F}, {1, 0.789093F}, {2, 0.388543F}, {3, 0.488583F}, {4, 0.500320F}});
}

TEST(Vectorizer, AStoredOneWeighsAlike) {
    const Vectorizer vectorizer = fit({.ngrams = 2});
    EXPECT_EQ(weigh(Vectorizer::load(vectorizer.save()), "tax fish tax"), weigh(vectorizer, "tax fish tax"));
}

TEST(Vocabulary, MinDfCountsDocumentsAndNotOccurrences) {
    EXPECT_EQ(terms_of(Vectorizer::fit(Strings{"coal coal coal tax", "tax"}, {}, {})), "tax\n");
}

TEST(Vocabulary, TheCapKeepsTheCommonestTerms) {
    EXPECT_EQ(terms_of(fit({.vocabulary = {.min_df = 1, .max_terms = 3}, .ngrams = 2})), "tax\nfish\ntax fish\n");
}

TEST(Vocabulary, AnExcludedWordIsInNoTerm) {
    const Vectorizer vectorizer = fit({.vocabulary = {.excluded = ExcludedWords("FISH")}, .ngrams = 2});
    EXPECT_EQ(chars_of(vectorizer.save()).find("fish"), std::string_view::npos);
    EXPECT_EQ(terms_of(vectorizer), "tax\n");
}

TEST(Vocabulary, AnEmptyOneIsRefused) {
    EXPECT_TRUE(refuses([] { fit({.vocabulary = {.min_df = 4}}); }, "no word occurs in 4 or more documents"));
}

}  // namespace
}  // namespace pandect
