#include "methods/auto/train_reranker.h"
#include "methods/folds.h"
#include "support.h"

namespace pandect {
namespace {

/// Trials of two candidates. The margin is noise, and the right one is known by a clue that the prior ignores.
struct Trials {
    LabelledTexts corpus = made_up_corpus(2, 2, false);
    Schema schema{Vectorizer::fit(corpus.texts, {.vocabulary = {.min_df = 1}}, {}),
                  LabelTable::build(corpus.labels, {})};
    SparseRows features;
    IdLists labels;
    std::vector<Trial> trials;

    explicit Trials(Id count) {
        Random random(1);
        for (Id row = 0; row < count; ++row) {
            const auto right = static_cast<Id>(random.below(2));
            labels.push_back(Ids{right});
            Trial& trial = trials.emplace_back(Trial{row});
            for (const Id label : {0, 1}) {
                Clues clues{};
                clues[clue::always] = clues[clue::rank] = 1;
                clues[clue::margin] = 0.9F + 0.2F * random.unit();
                clues[clue::partner_support] = label == right ? 1 : 0;
                trial.candidates.push_back({label, no_id, clues});
            }
        }
    }

    TrainedReranker train() const {
        return train_reranker(
            trials, {.schema = schema, .features = features, .labels = labels, .wants_held_out = true}, 0, {});
    }

    double accuracy_of(std::span<const Network> networks) const {
        const auto right = std::ranges::count_if(trials, [&](const Trial& trial) {
            const Id gold = labels[trial.row][0];
            const Margins margins = rerank(trial.candidates, networks);
            return margins[gold].score > margins[1 - gold].score;
        });
        return static_cast<double>(right) / static_cast<double>(trials.size());
    }
};

TEST(Reranker, LearnsAClueThatItsPriorIgnores) {
    const Trials made_up(600);
    ASSERT_NEAR(made_up.accuracy_of(std::array{Network::prior()}), 0.5, 0.1);
    const TrainedReranker trained = made_up.train();
    EXPECT_GT(made_up.accuracy_of(trained.networks), 0.9);
    EXPECT_EQ(trained.held_out.size(), 600U);
    EXPECT_GT(r_precision(trained.held_out), 0.9);
}

TEST(Reranker, WithManyTrialsTheMeanThatShipsIsMeasuredOnTrialsThatNoNetworkSaw) {
    Trials made_up(5000);
    const TrainedReranker trained = made_up.train();
    ASSERT_EQ(trained.held_out.size(), 1000U);
    for (const HeldOut& document : trained.held_out) {
        const auto [label, margin] = document.best.at(0);
        ASSERT_EQ(margin, rerank(made_up.trials[document.row].candidates, trained.networks)[label].score);
        made_up.trials[document.row].candidates[label].clues[clue::partner_support] = -1;
    }
    EXPECT_EQ(made_up.train().networks.back().parameters, trained.networks.back().parameters);
}

TEST(Reranker, LearnedOnFewerCluesInAnotherOrderWeighsEachByItsName) {
    const Ids stored{clue::always, clue::margin};
    std::vector<float> parameters(stored.size() * (1 + Network::first_units) + Network::parameter_count -
                                  Network::second_at);
    parameters[0] = 0.5F;
    parameters[1] = 3;
    // The margin also feeds the first unit of each layer.
    const std::size_t second_at = stored.size() * (1 + Network::first_units);
    parameters[stored.size() + Network::first_units] = 2;
    parameters[second_at] = parameters[second_at + Network::output_at - Network::second_at] = 1;
    Clues clues;
    clues.fill(7);
    clues[clue::always] = 1;
    clues[clue::margin] = 10;
    EXPECT_EQ(mean_margins(std::array{Network::on_clues(parameters, stored)}, {&clues, 1})[0],
              margin_of_log_odds(0.5F + 30 + 20));
}

TEST(Reranker, WithAClueFromALaterReleaseIsRefusedAsSuch) {
    ModelParts parts = train_parts(made_up_corpus(12, 3, false), {});
    const std::size_t at = chars_of(parts.scorer).find("minor_likeness");
    ASSERT_NE(at, std::string_view::npos);
    parts.scorer[at] = 'x';
    EXPECT_TRUE(refuses([&] { Model(serialize(parts)); }, "a clue that this release lacks; update Pandect"));
}

}  // namespace
}  // namespace pandect
