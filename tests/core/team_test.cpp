#include <barrier>
#include <thread>

#include "api/teamwork.h"
#include "support.h"

namespace pandect {
namespace {

/// Threads that pass only bytes. After `sound_exchanges`, the helpers fail.
class ThreadTeam final : public Team {
public:
    ThreadTeam(unsigned members, std::size_t sound_exchanges)
        : table_(std::make_shared<Table>(members, sound_exchanges)) {}

    void enlist(ByteView order) override {
        size_ = static_cast<unsigned>(table_->brought.size());
        for (unsigned place = 1; place < size_; ++place) {
            helpers_.emplace_back([table = table_, place, own = Bytes(order.begin(), order.end())] {
                ThreadTeam helper(table, place);
                try {
                    api::carry_out(own, helper);
                } catch (const std::bad_alloc&) {
                    return;
                }
            });
        }
    }

    void dismiss() override {
        size_ = 1;
        helpers_.clear();
    }

    unsigned size() const override { return size_; }
    unsigned own_place() const override { return place_; }

    std::vector<Bytes> exchange(ByteView own) override {
        if (exchanges == table_->sound_exchanges) {
            if (place_ > 0) throw std::bad_alloc();
            dismiss();
            return {};
        }
        ++exchanges;
        table_->brought[place_].assign(own.begin(), own.end());
        table_->meeting.arrive_and_wait();
        std::vector<Bytes> all = table_->brought;
        table_->meeting.arrive_and_wait();
        return all;
    }

    std::size_t exchanges = 0;

private:
    struct Table {
        Table(unsigned members, std::size_t sound) : brought(members), meeting(members), sound_exchanges(sound) {}

        std::vector<Bytes> brought;
        std::barrier<> meeting;
        std::size_t sound_exchanges;
    };

    ThreadTeam(std::shared_ptr<Table> table, unsigned place)
        : table_(std::move(table)), size_(static_cast<unsigned>(table_->brought.size())), place_(place) {}

    std::shared_ptr<Table> table_;
    unsigned size_ = 1;
    unsigned place_ = 0;
    std::vector<std::jthread> helpers_;
};

Bytes trained_with(Team* team, const std::string& method, std::size_t documents = 300) {
    api::Examples examples{.training = made_up_corpus(documents, 3, true), .excluded = ExcludedWords("annex")};
    Random random(2);
    for (std::string& text : examples.training.texts) text += " " + random_words(random, 6, "word", 40);
    examples.training.texts[7] = examples.training.texts[1];
    return api::train(std::move(examples), {method, {{"cost", "0.5"}}}, {{.team = team}}).content();
}

TEST(Team, OfAnySizeTrainsTheModelThatOneWorkerDoes) {
    for (const auto& [method, members] : {std::pair("auto", 2U), std::pair("svm", 3U), std::pair("bonsai", 5U)}) {
        ThreadTeam team(members, SIZE_MAX);
        EXPECT_EQ(trained_with(&team, method), trained_with(nullptr, method)) << method;
        EXPECT_GT(team.exchanges, 2U);
        EXPECT_EQ(team.size(), 1U);
    }
}

TEST(Team, ThatFailsLeavesTheLeaderToFinishAlone) {
    const Bytes alone = trained_with(nullptr, "svm");
    for (const std::size_t sound_exchanges : {0, 2}) {
        ThreadTeam team(3, sound_exchanges);
        EXPECT_EQ(trained_with(&team, "svm"), alone);
        EXPECT_EQ(team.exchanges, sound_exchanges);
    }
}

TEST(Team, IsNotStartedForASmallCorpus) {
    ThreadTeam team(2, SIZE_MAX);
    trained_with(&team, "svm", 40);
    EXPECT_EQ(team.exchanges, 0U);
}

}  // namespace
}  // namespace pandect
