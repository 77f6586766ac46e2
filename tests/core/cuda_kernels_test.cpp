#include <cmath>

#include "backends/cuda/batch_scorer.h"
#include "base/flat.h"
#include "bench/cuda/agreement.h"
#include "host_device.h"
#include "label_tree_generated.h"
#include "methods/linear/linear_scorer.h"
#include "methods/linear/pack_weights.h"
#include "methods/tree/label_tree.h"
#include "support.h"

namespace pandect::cuda {
namespace {

Ids labels_of(std::vector<ScoredLabel> list) {
    keep_best(list, list.size());
    Ids labels(list.size());
    std::ranges::transform(list, labels.begin(), &ScoredLabel::label);
    return labels;
}

Ids select_on_device(const std::vector<float>& scores, std::size_t most) {
    HostDevice device;
    const Buffer<float> uploaded(device, scores);
    ListBuffer best(device);
    best.select({1, static_cast<Id>(scores.size()), uploaded.data()}, most);
    return labels_of(best.download()[0]);
}

TEST(CudaSelection, GivesTiesToTheLowerLabel) {
    EXPECT_EQ(select_on_device({-1, 2, -0.0F, 2, 0, -INFINITY}, 3), (Ids{1, 3, 2}));
    EXPECT_EQ(select_on_device({-1, -3, -2}, 9), (Ids{0, 2, 1}));
    EXPECT_EQ(select_on_device(std::vector(1000, 0.5F), 300), first_ids(300));
}

TEST(CudaSelection, KeepsWhatTheCpuKeeps) {
    Random random(1);
    for (const std::size_t distinct : {3, 100'000}) {
        std::vector<float> scores(1500);
        for (float& score : scores)
            score = static_cast<float>(random.below(distinct)) / 7 - 0.2F * static_cast<float>(distinct) / 2;
        for (const std::size_t most : {1, 5, 256, 257, 1499}) {
            std::vector<ScoredLabel> expected = in_label_order(scores);
            keep_best(expected, most);
            EXPECT_EQ(select_on_device(scores, most), labels_of(expected)) << most << " of " << distinct;
        }
    }
}

TEST(CudaWeighting, GivesTheVectorizersValues) {
    Strings texts = made_up_corpus(40, 40, true).texts;
    std::string long_text;
    for (const std::string& text : texts) long_text += text + " ";
    texts.insert(texts.end(), {"", long_text});
    for (const Weighting weighting : {Weighting::counts, Weighting::tfidf, Weighting::sublinear, Weighting::leading}) {
        const Vectorizer vectorizer = Vectorizer::fit(texts, {.weighting = weighting}, {});
        const PreparedTexts prepared(texts, vectorizer);
        HostDevice device;
        DocumentBuffer buffer(device, vectorizer);
        buffer.upload(prepared.counts);
        const Documents documents = buffer.weigh();
        for (Id text = 0; text < texts.size(); ++text) {
            ASSERT_EQ(documents.starts[text + 1] - documents.starts[text], prepared.features[text].size());
            for (Id at = documents.starts[text]; const auto [feature, value] : prepared.features[text]) {
                EXPECT_EQ(documents.features[at], feature);
                EXPECT_FLOAT_EQ(documents.values[at], value);
                EXPECT_NEAR(documents.amounts[at++] * static_cast<double>(documents.units[text]), value,
                            documents.units[text]);
            }
        }
    }
}

/// Made-up weights over numbered features, whose values reach the scorers untouched.
class CudaScoring : public testing::Test {
protected:
    static constexpr Id features = 300;
    static constexpr Id labels = 2 * most_tile_outputs + 77;

    static Schema make_schema() {
        SparseVector row;
        for (Id feature = 0; feature < features; ++feature) row.push_back({feature, 1});
        std::vector<LabelNames> names(1);
        for (Id label = 0; label < labels; ++label) names[0].push_back(topic_label(label));
        return {Vectorizer::fit(std::span(&row, 1), {}, {}), LabelTable::build(names, {})};
    }

    /// Early features have a weight for most outputs and late ones for hardly any, so rows take every form.
    std::vector<Hyperplane> random_planes(Id outputs) {
        std::vector<Hyperplane> planes(outputs);
        for (Hyperplane& plane : planes) {
            plane.bias = random.unit() - 0.5F;
            for (Id feature = 0; feature < features; ++feature) {
                if (random.unit() < std::pow(0.975F, feature))
                    plane.weights.push_back({feature, 0.2F * random.unit() - 0.1F});
            }
        }
        return planes;
    }

    std::vector<SparseVector> random_documents() {
        std::vector<SparseVector> documents{
            {}, random_vector(random, features, 1), random_vector(random, features, 0.1F), {}};
        for (Entry& entry : documents[2]) entry.value -= 0.5F;
        return documents;
    }

    static Bytes pack_linear(std::vector<Hyperplane> planes) { return pack_planes(std::move(planes), 0).scorer; }

    void expect_agreement(const Scorer& on_cpu, std::unique_ptr<DeviceScorer> on_device,
                          std::span<const SparseVector> documents) {
        BatchScorer scorer(device, schema.vectorizer, std::move(on_device));
        for (const Wanted wanted : {Wanted{3}, Wanted{1, -0.2F}, Wanted{}}) {
            const LabelLists found = scorer.score(documents, wanted);
            ASSERT_EQ(found.size(), documents.size());
            for (std::size_t at = 0; at < documents.size(); ++at) {
                EXPECT_EQ(
                    disagreement(on_cpu.score({schema.vectorizer.split(""), documents[at]}), found[at], wanted, 1e-4F),
                    "")
                    << "document " << at << ", best " << wanted.count;
            }
        }
    }

    /// A root over `leaves` leaves, which deal out the labels in turn.
    Bytes pack_forest(Id trees, Id leaves, Id leaf_labels, Id beam,
                      const std::function<std::vector<Hyperplane>(Id)>& planes) {
        flatbuffers::FlatBufferBuilder builder;
        std::vector<flatbuffers::Offset<stored::Tree>> packed;
        for (Id tree = 0; tree < trees; ++tree) {
            std::vector nodes{stored::CreateNodeDirect(builder, pack_weights(builder, planes(leaves), 0))};
            for (Id leaf = 0; leaf < leaves; ++leaf) {
                Ids own(leaf_labels);
                for (Id at = 0; at < leaf_labels; ++at) own[at] = at * leaves + (leaf + tree) % leaves;
                nodes.push_back(stored::CreateNodeDirect(builder, pack_weights(builder, planes(leaf_labels), 0), &own));
            }
            packed.push_back(stored::CreateTreeDirect(builder, &nodes));
        }
        return finish_buffer(builder, stored::CreateForestDirect(builder, &packed, beam));
    }

    const Schema schema = make_schema();
    Random random{1};
    HostDevice device;
};

TEST_F(CudaScoring, LinearMarginsAreTheCpusAtAnyWidth) {
    for (const Id outputs : {1U, 7U, 130U, most_tile_outputs, labels}) {
        const Bytes weights = pack_linear(random_planes(outputs));
        expect_agreement(*load_linear(weights, schema), upload_linear(device, weights, features), random_documents());
    }
    EXPECT_EQ(device.bytes_in_use, 0U);
}

TEST_F(CudaScoring, TheLargestWeightsAndValuesDoNotOverflow) {
    std::vector<Hyperplane> planes(8);
    for (Id output = 0; output < planes.size(); ++output) {
        for (Id feature = 0; feature < features; ++feature)
            planes[output].weights.push_back({feature, output % 2 == 0 ? 9.0F : -9.0F});
    }
    std::vector<SparseVector> documents{{{5, 1e9F}}, {{5, 0}}, {}};
    for (Id feature = 0; feature < features; ++feature) documents[2].push_back({feature, 3});
    const Bytes weights = pack_linear(planes);
    expect_agreement(*load_linear(weights, schema), upload_linear(device, weights, features), documents);
}

TEST_F(CudaScoring, ABatchOfOnlyEmptyDocumentsGetsTheBiases) {
    const Bytes weights = pack_linear(std::vector<Hyperplane>{{.bias = -1}, {.bias = 0.25F}});
    BatchScorer scorer(device, schema.vectorizer, upload_linear(device, weights, features));
    EXPECT_TRUE(scorer.score({}, {1}).empty());
    const LabelLists found = scorer.score(std::vector<SparseVector>(2), {1});
    ASSERT_EQ(labels_of(found[1]), Ids{1});
    EXPECT_EQ(found[1][0].score, 0.25F);
}

TEST_F(CudaScoring, BeamsNarrowerAndWiderThanALevelReachTheCpusLabels) {
    for (const Id beam : {1, 4, 12, 50}) {
        const Bytes forest = pack_forest(3, 12, 9, beam, [&](Id outputs) { return random_planes(outputs); });
        expect_agreement(*load_label_trees(forest, schema), upload_label_trees(device, forest, features, labels),
                         random_documents());
    }
}

TEST_F(CudaScoring, NodesMayBeWiderThanATile) {
    for (const auto& [leaves, leaf_labels] :
         {std::pair<Id, Id>(most_tile_outputs + 3, 1), {2, most_tile_outputs + 3}}) {
        const Bytes forest =
            pack_forest(1, leaves, leaf_labels, 20, [&](Id outputs) { return random_planes(outputs); });
        expect_agreement(*load_label_trees(forest, schema), upload_label_trees(device, forest, features, labels),
                         random_documents());
    }
}

TEST_F(CudaScoring, TiedNodesEnterTheBeamInOrder) {
    const Bytes forest =
        pack_forest(1, 6, 2, 2, [](Id outputs) { return std::vector(outputs, Hyperplane{.bias = 0.5F}); });
    BatchScorer scorer(device, schema.vectorizer, upload_label_trees(device, forest, features, labels));
    const std::vector<ScoredLabel> reached = scorer.score(std::vector<SparseVector>(1), {})[0];
    EXPECT_EQ(labels_of(reached), (Ids{0, 1, 6, 7}));
    EXPECT_NEAR(reached[0].score, 1 - std::sqrt(0.25 + 0.25), 1e-6);
}

TEST_F(CudaScoring, BatchesKeepToTheirMemoryAndGiveTheSameBits) {
    const Bytes forest = pack_forest(3, 12, 9, 4, [&](Id outputs) { return random_planes(outputs); });
    std::vector<SparseVector> documents(40);
    for (SparseVector& document : documents) document = random_vector(random, features, 0.2F);
    const auto score_within = [&](std::size_t cap, std::size_t most_taken) {
        BatchScorer scorer(device, schema.vectorizer, upload_label_trees(device, forest, features, labels), cap);
        const std::size_t for_weights = device.bytes_in_use;
        std::vector<std::pair<Id, float>> all;
        for (const auto& list : scorer.score(documents, {})) {
            for (const auto [label, margin] : list) all.emplace_back(label, margin);
        }
        EXPECT_LE(device.bytes_in_use - for_weights, most_taken);
        return all;
    };
    const auto at_once = score_within(most_batch_bytes, 300'000);
    EXPECT_EQ(score_within(30'000, 33'000), at_once);
    EXPECT_EQ(score_within(1, 8'000), at_once);
}

TEST(CudaAgreement, NamesEachKindOfDifference) {
    const std::vector<ScoredLabel> all{{0, 1}, {1, 0.5F}, {2, 0.5F}, {3, -1}};
    const auto judge = [&](const std::vector<ScoredLabel>& found, Wanted wanted) {
        return disagreement(all, found, wanted, 1e-4F);
    };
    EXPECT_EQ(judge({{2, 0.5F}, {0, 1}}, {2}), "");
    EXPECT_EQ(judge({{0, 1}}, {2}), "1 labels are listed, not 2");
    EXPECT_EQ(judge({{0, 1}, {0, 1}}, {2}), "label 0 is listed twice");
    EXPECT_EQ(judge({{0, 1}, {1, 0.25F}}, {2}), "label 1 has the margin 0.25, not 0.5");
    EXPECT_EQ(judge({{0, NAN}}, {1}), "label 0 has the margin nan, not 1");
    EXPECT_EQ(judge({{0, 1}, {3, -1}}, {2}), "label 1 is missing, with the margin 0.5");
    EXPECT_EQ(judge({{0, 1}}, {1, 0}), "label 1 is missing, with the margin 0.5");
    EXPECT_EQ(judge({{0, 1}, {9, 0}}, {1}), "label 9 should not be reached");
}

}  // namespace
}  // namespace pandect::cuda
