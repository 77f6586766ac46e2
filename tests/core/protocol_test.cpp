#include <cmath>

#include "eval/search.h"
#include "eval/significance.h"
#include "eval/splits.h"
#include "solver/tsne.h"
#include "support.h"
#include "text/sentences.h"

namespace pandect {
namespace {

std::size_t with_label(const IdLists& labels, IdSpan rows, Id label) {
    return static_cast<std::size_t>(
        std::ranges::count_if(rows, [&](Id row) { return std::ranges::binary_search(labels[row], label); }));
}

TEST(Stratify, GivesEachPartItsShareOfEveryClassAndOfTheWhole) {
    IdLists labels;
    const Ids sizes{50, 25, 10, 5, 2, 2, 2, 2, 2};
    for (Id label = 0; label < sizes.size(); ++label) {
        for (Id row = 0; row < sizes[label]; ++row) labels.push_back(Ids{label});
    }
    const std::vector<Ids> parts = stratify(labels, Task::single_label, std::vector{80.0, 20.0}, 3);
    EXPECT_EQ(parts[1].size(), 20U);
    for (Id label = 0; label < 4; ++label) EXPECT_EQ(with_label(labels, parts[1], label), sizes[label] / 5);
    EXPECT_EQ(parts, stratify(labels, Task::single_label, std::vector{80.0, 20.0}, 3));
    EXPECT_NE(parts, stratify(labels, Task::single_label, std::vector{80.0, 20.0}, 4));
}

TEST(Stratify, SpreadsRareLabelsOfAMultiLabelCorpusOverEveryFold) {
    IdLists labels;
    for (Id row = 0; row < 200; ++row) labels.push_back(row < 50 ? Ids{row % 3, 3 + row / 5} : Ids{row % 3});
    Ids held_out;
    for (const Fold& fold : stratified_folds(labels, {}, Task::multi_label, 5, 1)) {
        for (Id rare = 3; rare < 13; ++rare) EXPECT_EQ(with_label(labels, fold.held_out, rare), 1U);
        EXPECT_NEAR(static_cast<double>(fold.held_out.size()), 40, 1);
        EXPECT_EQ(fold.held_out.size() + fold.rest.size(), 200U);
        held_out.insert(held_out.end(), fold.held_out.begin(), fold.held_out.end());
    }
    std::ranges::sort(held_out);
    EXPECT_EQ(held_out, first_ids(200));
}

TEST(McNemar, MatchesLimsTwoTests) {
    EXPECT_NEAR(mcnemar(273, 240).chi_squared, 1.996, 5e-4);
    EXPECT_NEAR(mcnemar(273, 240).chi_squared_p, 0.158, 5e-4);
    EXPECT_NEAR(mcnemar(91, 23).chi_squared, 39.377, 5e-4);
    EXPECT_NEAR(mcnemar(91, 23).chi_squared_p, 3.49e-10, 5e-13);
}

TEST(McNemar, HasTheExactValuesOfSciPy) {
    EXPECT_NEAR(mcnemar(273, 240).exact_p, 0.15763722569, 1e-9);
    EXPECT_NEAR(mcnemar(23, 91).exact_p, 9.290972176e-11, 1e-18);
    EXPECT_EQ(mcnemar(4, 4).exact_p, 1);
    EXPECT_EQ(mcnemar(0, 0).chi_squared_p, 1);
}

TEST(Bootstrap, GivesTheBinomialIntervalOfAnAccuracy) {
    std::vector<Judgement> documents(100, {{{0, 0.9F, true}}, {0}});
    for (Judgement& wrong : std::span(documents).first(20)) wrong.gold = {1};
    // 80 ± 1.96 × √(80 × 20 / 100)
    const Interval accuracy = bootstrap_intervals(documents, 0, {.threads = 2}).at(0);
    EXPECT_EQ(accuracy.metric, "accuracy");
    EXPECT_NEAR(accuracy.low, 72.2, 1.3);
    EXPECT_NEAR(accuracy.high, 87.8, 1.3);
}

TEST(Bootstrap, HoldsAMacroF1ThatRareLabelsPullDown) {
    // 20 labels are always right, and 100 others occur once each and are missed.
    std::vector<Judgement> documents(300);
    for (Id row = 0; row < documents.size(); ++row) {
        documents[row] = row < 200 ? Judgement{{{row % 20, 0.9F, true}}, {row % 20}} : Judgement{{}, {row}};
    }
    const Interval macro = bootstrap_intervals(documents, 0, {.threads = 2}).at(1);
    EXPECT_LT(macro.low, 100.0 / 6);
    EXPECT_GT(macro.high, 100.0 / 6);
}

TEST(Search, AGridHasEveryCombinationAndRefusesWhatItCannotCover) {
    const SearchSpace space{{"a", {{"x", "y"}}}, {"b", {.range = NumberRange{1, 2, true, false}}}};
    EXPECT_EQ(
        grid_candidates(space),
        (std::vector<Settings>{
            {{"a", "x"}, {"b", "1"}}, {{"a", "x"}, {"b", "2"}}, {{"a", "y"}, {"b", "1"}}, {{"a", "y"}, {"b", "2"}}}));
    EXPECT_EQ(random_candidates(space, 50, 0).size(), 4U);
    EXPECT_TRUE(refuses([] { grid_candidates({{"cost", {.range = NumberRange{0.5, 2, false, false}}}}); }, "⟨trials⟩"));
    EXPECT_TRUE(refuses([] { grid_candidates({{"k", {.range = NumberRange{1, 1e15, true, false}}}}); }, "limit"));
}

TEST(Search, ALogarithmicRangeIsDrawnEvenlyOverItsPowers) {
    const std::vector<Settings> drawn =
        random_candidates({{"cost", {.range = NumberRange{0.01, 100, false, true}}}}, 200, 0);
    const auto below = [&](double bound) {
        return static_cast<double>(
            std::ranges::count_if(drawn, [&](const Settings& one) { return std::stod(one.at("cost")) < bound; }));
    };
    EXPECT_EQ(below(0.01), 0);
    EXPECT_NEAR(below(1), 100, 20);
    EXPECT_EQ(below(100.1), 200);
}

Strings sentences_of(std::string_view text) {
    Strings sentences;
    for (const auto [begin, end] : split_sentences(text)) sentences.emplace_back(text.substr(begin, end - begin));
    return sentences;
}

TEST(Sentences, EndAtStopsAndLinesButNotInsideACitationOrAWrappedLine) {
    EXPECT_EQ(sentences_of("Article 1\n1. See Art. 5, e.g. the 2.5 t\nquota. Ο νόμος (ισχύει.) Ναι!  "),
              (Strings{"Article 1", "1. See Art. 5, e.g. the 2.5 t\nquota.", "Ο νόμος (ισχύει.)", "Ναι!"}));
    EXPECT_EQ(sentences_of(" … 1. "), Strings{});
}

TEST(Tsne, PutsEachPointNextToOneOfItsOwnCluster) {
    Random random(0);
    std::vector points(45, std::vector<float>(6));
    for (std::size_t at = 0; at < points.size(); ++at) {
        for (float& value : points[at]) value = random.unit() / 5;
        points[at][at % 3] += 1;
    }
    const auto places = lay_out(points, 0, {});
    for (Id own = 0; own < places.size(); ++own) {
        const Id nearest = std::ranges::min(first_ids(places.size()), {}, [&](Id other) {
            return other == own ? INFINITY
                                : std::hypot(places[own][0] - places[other][0], places[own][1] - places[other][1]);
        });
        EXPECT_EQ(nearest % 3, own % 3);
    }
}

}  // namespace
}  // namespace pandect
