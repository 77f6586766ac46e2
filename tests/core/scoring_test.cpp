#include <algorithm>
#include <cmath>
#include <map>

#include "base/flat.h"
#include "base/radix_sort.h"
#include "label_tree_generated.h"
#include "methods/linear/linear_weights.h"
#include "methods/linear/pack_weights.h"
#include "methods/linear/unpack_weights.h"
#include "methods/linear/weight_matrices.h"
#include "support.h"

namespace pandect {
namespace {

constexpr Id features = 400;

/// Low features have many weights and high ones few, so that every form of row occurs.
std::vector<Hyperplane> random_planes(std::size_t count, Random& random) {
    std::vector<Hyperplane> planes(count);
    for (Hyperplane& plane : planes) {
        plane.bias = random.unit();
        for (Id feature = 0; feature < features; ++feature) {
            if (random.unit() * static_cast<float>(feature) < 4)
                plane.weights.push_back({feature, random.unit() * 2 - 1});
        }
    }
    return planes;
}

std::vector<double> plain_margins(const stored::Weights& packed, SparseRow document, Id feature_count) {
    std::vector<double> margins(packed.biases()->begin(), packed.biases()->end());
    unpack_weights(packed, feature_count, [&](Id feature, IdSpan outputs, std::span<const std::int8_t> values) {
        const auto entry = std::ranges::find(document, feature, &Entry::index);
        for (std::size_t at = 0; entry != document.end() && at < outputs.size(); ++at) {
            margins[outputs[at]] += double{entry->value} * values[at] * packed.steps()->Get(outputs[at]);
        }
    });
    return margins;
}

Bytes pack(std::vector<Hyperplane> planes) { return pack_planes(std::move(planes), 0).scorer; }

TEST(PackedWeights, LieWithinHalfAStepOfTheTrainedOnes) {
    Random random(5);
    const std::vector<Hyperplane> planes = random_planes(30, random);
    const Bytes packed = pack(planes);
    for (Id output = 0; output < planes.size(); ++output) {
        for (const auto [feature, weight] : planes[output].weights) {
            const auto margins =
                plain_margins(verified_root<stored::Weights>(packed, ""), SparseVector{{feature, 1}}, features);
            ASSERT_NEAR(margins[output] - planes[output].bias, weight, 0.501 / 127);
        }
    }
}

TEST(LinearWeights, ScoreAllOutputsOrSomeLikeThePlainSumsAtEveryWidth) {
    Random random(6);
    for (const std::size_t width : {1, 16, 17, 128, 129, 600}) {
        std::vector<Hyperplane> planes = random_planes(width, random);
        // Later outputs have fewer weights, so that rows begin dense and end as lists.
        for (std::size_t output = 200; output < width; ++output)
            std::erase_if(planes[output].weights, [&](Entry) { return random.below(12) > 0; });
        const Bytes file = pack(planes);
        const auto& packed = verified_root<stored::Weights>(file, "");
        const LinearWeights weights(packed, features);
        Ids some = first_ids(width);
        std::erase_if(some, [&](Id output) { return output > 0 && random.below(3) > 0; });
        const std::array documents{random_vector(random, features, 0.5F), SparseVector(),
                                   random_vector(random, features, 0.05F)};
        const std::vector<float> of_some =
            weights.margins(std::vector<SparseRow>(documents.begin(), documents.end()), some);
        for (std::size_t part = 0; part < documents.size(); ++part) {
            const std::vector<double> expected = plain_margins(packed, documents[part], features);
            const std::vector<float> margins = weights.margins(documents[part]);
            ASSERT_EQ(margins.size(), width);
            for (Id output = 0; output < width; ++output) {
                ASSERT_NEAR(margins[output], expected[output], 1e-4);
                double explained = planes[output].bias;
                for (const Entry term : weights.contributions(documents[part], output)) explained += term.value;
                ASSERT_NEAR(explained, expected[output], 1e-4);
            }
            for (std::size_t at = 0; at < some.size(); ++at)
                ASSERT_NEAR(of_some[part * some.size() + at], expected[some[at]], 1e-4);
        }
    }
}

TEST(Sorting, ByRadixAndKeepingTheBestAgreeWithAPlainSort) {
    Random random(7);
    const auto same = [](ScoredLabel one, ScoredLabel other) {
        return one.label == other.label && one.score == other.score;
    };
    for (const std::size_t size : {0, 1, 9, 300, 5000}) {
        std::vector<ScoredLabel> labels(size);
        for (ScoredLabel& label : labels)
            label = {static_cast<Id>(random.next() >> (32 + random.below(24))), static_cast<float>(random.below(20))};
        std::vector<ScoredLabel> expected = labels;
        std::vector<ScoredLabel> found = labels;
        std::ranges::stable_sort(expected, {}, &ScoredLabel::label);
        radix_sort(found, [](ScoredLabel label) { return label.label; });
        EXPECT_TRUE(std::ranges::equal(found, expected, same));
        std::ranges::sort(expected, ranks_before);
        for (const std::size_t count : {std::size_t{0}, std::size_t{1}, std::size_t{40}, SIZE_MAX}) {
            keep_best(found = labels, count);
            EXPECT_TRUE(std::ranges::equal(found, std::span(expected).first(std::min(count, size)), same));
        }
    }
}

TEST(WeightMatrices, ScoreAndExplainLikeThePlainSumsAtEveryWidth) {
    Random random(5);
    std::vector<Bytes> files;
    std::vector<const stored::Weights*> packed;
    for (const std::size_t width : {1, 16, 17, 40, 100, 256, 257, 600}) {
        packed.push_back(&verified_root<stored::Weights>(files.emplace_back(pack(random_planes(width, random))), ""));
    }
    const WeightMatrices matrices(packed, features);
    // A short document's sums are cleared in another way than a long one's, and neither may reach the next.
    for (const float density : {0.5F, 0.01F, 0.0F, 0.1F}) {
        const SparseVector document = random_vector(random, features, density);
        const WeightMatrices::Reading reading(matrices, document);
        for (Id matrix = 0; matrix < packed.size(); ++matrix) {
            const std::vector<double> expected = plain_margins(*packed[matrix], document, features);
            const std::vector<float> margins = reading.margins(matrix);
            ASSERT_EQ(margins.size(), expected.size());
            for (Id output = 0; output < margins.size(); ++output) {
                ASSERT_NEAR(margins[output], expected[output], 1e-4) << matrix;
                double explained = packed[matrix]->biases()->Get(output);
                for (const Entry part : matrices.contributions(document, matrix, output)) explained += part.value;
                ASSERT_NEAR(explained, expected[output], 1e-4) << matrix;
            }
        }
    }
}

/// The textbook search: every node of a level's beam is scored. Adds each label's chance to `sums`.
void plain_beam_search(const stored::Tree& tree, SparseRow document, Id feature_count, std::size_t beam,
                       std::map<Id, double>& sums) {
    Ids first_child{1};
    for (const stored::Node* node : *tree.nodes()) {
        first_child.push_back(first_child.back() + (node->labels() == nullptr ? node->weights()->biases()->size() : 0));
    }
    for (std::vector<ScoredLabel> level{{0, 0}}; !level.empty(); keep_best(level, beam)) {
        for (const auto [number, path_score] : std::exchange(level, {})) {
            const stored::Node& node = *tree.nodes()->Get(number);
            for (Id output = 0; const double margin : plain_margins(*node.weights(), document, feature_count)) {
                const double score = path_score - std::pow(std::max(0.0, 1 - margin), 2);
                if (node.labels() == nullptr) {
                    level.push_back({first_child[number] + output++, static_cast<float>(score)});
                } else {
                    sums[node.labels()->Get(output++)] += std::exp(score);
                }
            }
        }
    }
}

class Forests : public testing::TestWithParam<std::uint32_t> {
protected:
    LabelledTexts corpus = made_up_corpus(400, 90, true);
    std::uint32_t beam = GetParam();
    ModelParts parts = train_parts(corpus, {.method = beam % 2 == 0 ? "bonsai" : "parabel",
                                            .settings = {{"children", std::to_string(2 + beam % 5)},
                                                         {"leaf-labels", "6"},
                                                         {"beam", std::to_string(beam)}}});
    Model model{serialize(parts)};
};

INSTANTIATE_TEST_SUITE_P(, Forests, testing::Values(1, 2, 3, 10, 104));

TEST_P(Forests, ScoreTheLabelsThatAPlainBeamSearchReaches) {
    for (std::size_t row = 0; row < 30; ++row) {
        const Words words = model.vectorizer().split(corpus.texts[row] + " " + corpus.texts[row + 31]);
        const SparseVector document = model.vectorizer().transform(words);
        std::map<Id, double> sums;
        for (const stored::Tree* tree : *verified_root<stored::Forest>(parts.scorer, "").trees()) {
            plain_beam_search(*tree, document, model.vectorizer().feature_count(), beam, sums);
        }
        const std::vector<ScoredLabel> scored = model.scorer().score({words, document});
        ASSERT_EQ(scored.size(), sums.size());
        for (const auto [label, margin] : scored)
            ASSERT_NEAR(margin, 1 - std::sqrt(-std::log(sums.at(label) / 3)), 1e-3);
    }
}

TEST_P(Forests, GiveTheWantedLabelsTheSameScoresWhenTheySkipTheRest) {
    std::size_t skipped = 0;
    for (std::size_t row = 0; row < 200; ++row) {
        const Words words = model.vectorizer().split(corpus.texts[row] + " " + topic_words(row * 7 % 90));
        const SparseVector document = model.vectorizer().transform(words);
        const Wanted wanted{1 + row % 7, row % 3 == 0 ? -0.5F : 2};
        std::vector<ScoredLabel> all = model.scorer().score({words, document});
        std::vector<ScoredLabel> some = model.scorer().score({words, document}, wanted);
        skipped += all.size() - some.size();

        const auto high = std::ranges::count_if(all, [&](ScoredLabel label) { return label.score >= wanted.margin; });
        keep_best(all, std::max(wanted.count, static_cast<std::size_t>(high)));
        keep_best(some, all.size());
        ASSERT_EQ(some.size(), all.size());
        for (std::size_t place = 0; place < all.size(); ++place) {
            ASSERT_EQ(some[place].label, all[place].label);
            ASSERT_FLOAT_EQ(some[place].score, all[place].score);
        }
    }
    EXPECT_GT(skipped, 0U);
}

}  // namespace
}  // namespace pandect
