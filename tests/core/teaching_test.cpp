#include <Eigen/LU>

#include "eval/spot_check.h"
#include "formats/zip_layout.h"
#include "solver/growing_ridge.h"
#include "support.h"

namespace pandect {
namespace {

TEST(GrowingRidge, IsTheInverseAfterAnyAdditionsAndRemovals) {
    Random random(1);
    GrowingRidge ridge(0.5);
    std::vector<Eigen::Vector3f> points;
    for (int step = 0; step < 40; ++step) {
        if (step % 3 == 2) {
            const std::size_t gone = random.below(points.size());
            ridge.remove(gone);
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(gone));
            continue;
        }
        points.emplace_back(random.unit(), random.unit(), random.unit());
        std::vector<float> kernel(points.size());
        std::ranges::transform(points, kernel.begin(), [&](const auto& point) { return point.dot(points.back()); });
        ridge.add(kernel);
    }
    for (std::size_t row = 0; row < points.size(); ++row) {
        for (std::size_t column = 0; column < points.size(); ++column) {
            double product = 0.5 * ridge[row][column];
            for (std::size_t at = 0; at < points.size(); ++at)
                product += ridge[row][at] * points[at].dot(points[column]);
            EXPECT_NEAR(product, row == column ? 1 : 0, 1e-6);
        }
    }
}

TEST(SpotCheck, InALargePileItIsClopperAndPearsonsInterval) {
    const auto [estimate, low, high] = share_right(24, 30, 10'000'000);
    EXPECT_DOUBLE_EQ(estimate, 0.8);
    EXPECT_NEAR(low, 0.6143, 1e-3);
    EXPECT_NEAR(high, 0.9229, 1e-3);
}

TEST(SpotCheck, ItsIntervalCoversTheUncheckedDocumentsOfASmallPileToo) {
    constexpr std::uint32_t checked = 30;
    constexpr int reviews = 300;
    Random random(1);
    for (const std::uint32_t pile : {40, 150, 1000}) {
        for (const std::uint32_t right_in_all : {pile / 2, pile * 9 / 10}) {
            int covered = 0;
            for (int review = 0; review < reviews; ++review) {
                Ids order = first_ids(pile);
                random.shuffle(order);
                const auto right = static_cast<std::uint32_t>(
                    std::count_if(order.begin(), order.begin() + checked, [&](Id row) { return row < right_in_all; }));
                const ShareRight share = share_right(right, checked, pile - checked);
                const double truth = static_cast<double>(right_in_all - right) / (pile - checked);
                covered += share.low <= truth + 1e-9 && truth <= share.high + 1e-9 ? 1 : 0;
            }
            EXPECT_GE(covered, reviews * 93 / 100) << pile << " " << right_in_all;
        }
    }
}

TEST(ExclusionSieve, CatchesWhateverTheListBarsAndManyOtherWords) {
    Random random(1);
    const auto word = [&](std::size_t letters) {
        std::string own;
        while (own.size() < letters) own += static_cast<char>('a' + random.below(26));
        return own;
    };
    for (int trial = 0; trial < 50; ++trial) {
        const std::string name = word(2 + random.below(8));
        const ExcludedWords excluded(name + ", Παπαδόπουλος");
        ExclusionSieve sieve;
        sieve.add(excluded.words());
        sieve = ExclusionSieve(sieve.stored());
        for (const std::string& term : {name, name + "2020", word(3) + name + word(2), std::string("οπαπαδοπουλοσ")})
            EXPECT_TRUE(sieve.catches(term) || !excluded.bars(term)) << term;
        int others = 0;
        for (int other = 0; other < 1000; ++other) others += sieve.catches(word(5)) ? 1 : 0;
        EXPECT_TRUE(others > 3 && others < 100) << others;
    }
    EXPECT_TRUE(refuses([] { ExclusionSieve({32, 5, 1}); }, "damaged"));
}

TEST(ZipLayout, PlacesBeyondFourGibibytesGoIntoZip64Records) {
    ZipLayout zip;
    const std::uint64_t size = std::uint64_t{5} << 30;
    EXPECT_EQ(zip.open("a", size, 0).size(), 30U + 1 + 20);
    EXPECT_EQ(zip.open("b", 1, 0).size(), 30U + 1);
    const std::string end = zip.close();
    EXPECT_EQ(end.size(), (46U + 1 + 20) + (46 + 1 + 12) + 56 + 20 + 22);
    EXPECT_NE(end.find(std::string("\x01\0\x08\0\x33\0\0\x40\x01\0\0\0", 12)), end.npos);
    EXPECT_EQ(crc32_of("6789", crc32_of("12345")), 0xCBF43926);
}

TEST(Teaching, ADamagedModelIsRefusedOrAnswersWithNumbers) {
    api::Examples examples{.training = made_up_corpus(12, 3, false)};
    const Bytes few = api::train(examples, {}, {}).content();
    examples.training.labels[0] = {"other"};
    examples.parent = std::make_shared<Parent>(few);
    Random random(1);
    for (const Bytes& whole : {few, api::train(examples, {}, {}).content()}) {
        EXPECT_EQ(assigned_to(Model(whole), topic_words(1)), Strings{topic_label(1)});
        for (int trial = 0; trial < 400; ++trial) {
            Bytes damaged = whole;
            damaged[random.below(damaged.size())] = static_cast<std::uint8_t>(random.below(256));
            try {
                for (const RankedLabel& label : Model(damaged).classify(topic_words(1), {3, true}).labels)
                    EXPECT_TRUE(label.score >= 0 && label.score <= 1);
            } catch (const Error&) {
                continue;
            }
        }
    }
}

}  // namespace
}  // namespace pandect
