#include "methods/tree/topology.h"
#include "scalar_solver.h"
#include "solver/dense.h"
#include "solver/kmeans.h"
#include "support.h"

namespace pandect {
namespace {

constexpr Id feature_count = 30;

SparseRows random_unit_vectors(std::size_t count, Seed seed) {
    Random random(seed);
    SparseRows rows;
    while (rows.size() < count) {
        SparseVector row = random_vector(random, feature_count, 0.2F);
        set_norm(row, 1);
        rows.push_back(row);
    }
    return rows;
}

/// Each lane has its own random labels, and leaves out its own quarter of the rows.
std::vector<Example> random_examples(const SparseRows& rows) {
    Random random(3);
    std::vector<Example> examples(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::uint64_t bits = random.next();
        examples[row] = {rows[row], static_cast<LaneMask>(bits | bits >> 32), static_cast<LaneMask>(random.next())};
    }
    return examples;
}

ScalarSolver::Weights dense(const Hyperplane& plane) {
    ScalarSolver::Weights weights(feature_count);
    for (const auto [index, value] : plane.weights) weights[index] = value;
    weights.push_back(plane.bias);
    return weights;
}

TEST(LaneSolver, EveryLaneReachesTheOptimumOfTheScalarSolver) {
    const SparseRows rows = random_unit_vectors(50, 1);
    const std::vector<Example> examples = random_examples(rows);
    for (const int variant : {0, 1, 2, 3}) {
        const SolverOptions options{.loss = variant % 2 == 0 ? Loss::squared_hinge : Loss::hinge,
                                    .cost = 2,
                                    .tolerance = 1e-4F,
                                    .max_passes = 20000,
                                    .favour_movers = variant >= 2};
        const auto planes = LaneSolver(feature_count).solve(examples, lane_count, options, 0);
        for (std::size_t lane = 0; lane < lane_count; ++lane) {
            const ScalarSolver reference(examples, lane, feature_count, options);
            const auto expected = reference.solve();
            const auto actual = dense(planes[lane]);
            EXPECT_NEAR(reference.objective(actual) / reference.objective(expected), 1, 1e-4);
            for (Id index = 0; index <= feature_count; ++index) ASSERT_NEAR(actual[index], expected[index], 5e-3);
        }
    }
}

/// Each lane has one positive row, or none, so most rows are left out of most passes.
std::vector<Example> rare_examples(const SparseRows& rows) {
    std::vector<Example> examples(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row)
        examples[row] = {rows[row], ~LaneMask{0}, row < 20 ? LaneMask{1} << row : 0};
    return examples;
}

TEST(LaneSolver, CoarseWeightsComeCloseToTheOptimumAtTheUsualTolerance) {
    const SparseRows rows = random_unit_vectors(120, 2);
    const SolverOptions options{.max_passes = 50};
    ASSERT_TRUE(options.allow_coarse_weights());
    for (const std::vector<Example>& examples : {random_examples(rows), rare_examples(rows)}) {
        const auto planes = LaneSolver(feature_count, true).solve(examples, lane_count, options, 0);
        for (const std::size_t lane : {0, 7, 15, 16, 19}) {
            const ScalarSolver reference(examples, lane, feature_count, options);
            EXPECT_NEAR(reference.objective(dense(planes[lane])) / reference.objective(reference.solve()), 1, 0.02);
            for (const Entry weight : planes[lane].weights) ASSERT_EQ(std::fmod(weight.value * 4096, 1.0F), 0);
        }
    }
}

TEST(LaneSolver, AFoldEndsWhereTrainingWithoutItsRowsDoes) {
    const SparseRows rows = random_unit_vectors(60, 3);
    const std::vector<Ids> folds{{0, 5, 6, 30, 59}, {1, 2, 3, 4, 20, 21}};
    const SolverOptions options{.tolerance = 1e-4F, .max_passes = 2000};
    for (const std::vector<Example>& examples : {random_examples(rows), rare_examples(rows)}) {
        const auto planes = LaneSolver(feature_count).solve(examples, 3, options, 0, folds);
        ASSERT_EQ(planes.size(), 9U);
        EXPECT_EQ(dense(planes[2]), dense(LaneSolver(feature_count).solve(examples, 3, options, 0)[2]));
        for (std::size_t at = 3; at < planes.size(); ++at) {
            std::vector<Example> rest = examples;
            for (const Id row : folds[at / 3 - 1]) rest[row].member = 0;
            const auto expected = ScalarSolver(rest, at % 3, feature_count, options).solve();
            for (Id index = 0; index <= feature_count; ++index)
                ASSERT_NEAR(dense(planes[at])[index], expected[index], 5e-3);
        }
    }
}

TEST(DenseProduct, IsThePlainSumInOrderAtEveryShape) {
    Random random(1);
    for (const auto& [rows, terms, width] : {std::array<std::size_t, 3>{1, 1, 16}, {7, 5, 48}, {8, 50, 64}}) {
        std::vector<float> left(rows * terms);
        std::vector<float> right(terms * width);
        for (float& cell : left) cell = random.unit();
        for (float& cell : right) cell = random.unit();
        std::vector<float> sums(rows * width, 1);
        add_product(Strided{left.data(), terms, rows}.transposed(), right.data(), width, sums.data());
        for (std::size_t cell = 0; cell < sums.size(); ++cell) {
            float expected = 1;
            for (std::size_t term = 0; term < terms; ++term)
                expected += left[term * rows + cell / width] * right[term * width + cell % width];
            ASSERT_EQ(sums[cell], expected);
        }
    }
}

// With x = ±1 and y = x the bias is 0, and w minimises w²/2 + 2C loss(1 - w): 4C / (1 + 4C) if squared, else 2C.
TEST(LaneSolver, TwoMirroredPointsGiveTheWeightWorkedOutByHand) {
    const SparseVector right{{0, 1}};
    const SparseVector left{{0, -1}};
    const std::vector<Example> examples{{right, 1, 1}, {left, 1, 0}};
    for (const auto& [loss, weight] : {std::pair(Loss::squared_hinge, 1.0 / 3), std::pair(Loss::hinge, 0.25)}) {
        const auto planes = LaneSolver(1).solve(examples, 1, {.loss = loss, .cost = 0.125F, .tolerance = 1e-6F}, 0);
        EXPECT_NEAR(planes[0].weights.at(0).value, weight, 1e-5);
        EXPECT_NEAR(planes[0].bias, 0, 1e-5);
    }
}

TEST(LaneSolver, OneRunLeavesNothingBehindForTheNext) {
    const SparseRows rows = random_unit_vectors(50, 1);
    LaneSolver solver(feature_count);
    const auto first = solver.solve(random_examples(rows), 1, {.prune = 0.3F}, 0);
    const auto second = solver.solve(random_examples(rows), 1, {.prune = 0.3F}, 0);
    EXPECT_EQ(dense(first[0]), dense(second[0]));
}

TEST(LaneSolver, PruningDropsExactlyTheSmallWeights) {
    const SparseRows rows = random_unit_vectors(50, 1);
    SparseVector whole = LaneSolver(feature_count).solve(random_examples(rows), 1, {}, 0)[0].weights;
    ASSERT_GT(std::erase_if(whole, [](const Entry& weight) { return std::abs(weight.value) < 0.3F; }), 0U);
    EXPECT_EQ(LaneSolver(feature_count).solve(random_examples(rows), 1, {.prune = 0.3F}, 0)[0].weights, whole);
}

Ids sorted_members(const std::vector<Ids>& groups) {
    Ids members;
    for (const Ids& group : groups) members.insert(members.end(), group.begin(), group.end());
    std::ranges::sort(members);
    return members;
}

TEST(KMeans, FindsTwoGroupsFromAnyStart) {
    // Each vector has its group's feature and a little of one of its own.
    SparseRows vectors;
    for (Id point = 0; point < 10; ++point) vectors.push_back(SparseVector{{point % 2, 0.96F}, {2 + point, 0.28F}});
    for (Seed seed = 0; seed < 10; ++seed) {
        auto clusters = spherical_kmeans(vectors, first_ids(10), {.clusters = 2, .balanced = true}, seed);
        std::ranges::sort(clusters);
        EXPECT_EQ(clusters, (std::vector<Ids>{{0, 2, 4, 6, 8}, {1, 3, 5, 7, 9}})) << "seed " << seed;
    }
}

TEST(KMeans, BalancedClustersDifferInSizeByAtMostOne) {
    for (std::uint32_t count = 2; count < 12; ++count) {
        const auto clusters =
            spherical_kmeans(random_unit_vectors(23, count), first_ids(23), {.clusters = count, .balanced = true}, 0);
        ASSERT_EQ(clusters.size(), count);
        for (const Ids& cluster : clusters) EXPECT_LE(cluster.size() - 23 / count, 1U);
    }
}

TEST(LabelTree, EveryLabelEndsInOneSmallLeafWhateverTheVectorsSeedOrBranching) {
    for (Seed seed = 0; seed < 300; ++seed) {
        Random random(seed);
        const std::size_t labels = 1 + random.below(30);
        const std::vector<SparseRows> kinds{random_unit_vectors(labels, seed),
                                            flatten(std::vector(labels, SparseVector{{4, 1}})),
                                            flatten(std::vector(labels, SparseVector{}))};
        const Branching branching{.children = static_cast<Id>(2 + random.below(seed % 2 == 0 ? 3 : 100)),
                                  .balanced = random.below(2) == 0,
                                  .max_leaf_labels = static_cast<Id>(1 + random.below(4))};
        std::vector<Ids> leaves;
        for (const TreeNode& node : cluster_labels(kinds[seed % 3], branching, seed)) {
            ASSERT_NE(node.children.size(), 1U) << "seed " << seed;
            if (!node.children.empty()) continue;
            ASSERT_LE(node.labels.size(), branching.max_leaf_labels) << "seed " << seed;
            leaves.push_back(node.labels);
        }
        ASSERT_EQ(sorted_members(leaves), first_ids(labels)) << "seed " << seed;
    }
}

TEST(LabelTree, ANodeOnTheLastLevelIsALeafWhateverItsSize) {
    const auto nodes = cluster_labels(random_unit_vectors(20, 0), {.max_leaf_labels = 1, .max_depth = 2}, 0);
    ASSERT_EQ(nodes.size(), 3U);
    EXPECT_EQ(nodes[1].labels.size(), 10U);
}

}  // namespace
}  // namespace pandect
