#include "api/methods.h"
#include "model/neural/network_options.h"
#include "support.h"

namespace pandect {
namespace {

struct MadeUpOptions : OptionSet {
    using OptionSet::OptionSet;

    std::uint32_t rounds = whole("rounds", {1, 9}, 3, "");
    std::optional<float> pace = open_number("pace", {0, 1}, "");
    int colour = choice<int>("colour", {"red", "green"}, "");
    bool is_loud = flag("loud", true, "");
};

TEST(Options, OneLineGivesAFieldItsValueAndTheTableItsRow) {
    const MadeUpOptions usual;
    EXPECT_EQ(std::tuple(usual.rounds, usual.pace, usual.colour, usual.is_loud), std::tuple(3U, std::nullopt, 0, true));
    EXPECT_EQ(usual.values(), (Settings{{"rounds", "3"}, {"pace", ""}, {"colour", "red"}, {"loud", "true"}}));
    const MadeUpOptions given(
        {{"rounds", " 9"}, {"pace", "5e-1"}, {"colour", "GREEN"}, {"loud", "off"}, {"other", "x"}});
    EXPECT_EQ(std::tuple(given.rounds, given.pace, given.colour, given.is_loud), std::tuple(9U, 0.5F, 1, false));
    EXPECT_EQ(MadeUpOptions({}, {{"rounds", "7"}}).table().at(0).usual, "7");
}

TEST(Options, AValueOutsideItsRangeIsRefusedByName) {
    for (const char* value : {"0", "10", "2.5", "-1", "nan", "", "3x"}) {
        EXPECT_TRUE(refuses([&] { MadeUpOptions(Settings{{"rounds", value}}); }, "is not a whole number from 1 to 9"))
            << value;
    }
    EXPECT_TRUE(
        refuses([] { MadeUpOptions(Settings{{"pace", "0,5"}}); }, option_name("pace") + ": 0,5 is not a number"));
    EXPECT_TRUE(refuses([] { MadeUpOptions(Settings{{"colour", "blue"}}); }, "is not one of red, green"));
}

TEST(Options, EveryDefaultIsAllowedAndEveryNameIsOneOfAKindInItsMethod) {
    for (const api::MethodInfo& method : api::methods()) {
        for (const Option& option : method.options) {
            EXPECT_TRUE(option.usual.empty() || option.objection(option.usual).empty())
                << method.name << " " << option.name;
            EXPECT_EQ(std::ranges::count(method.options, option.name, &Option::name), 1)
                << method.name << " " << option.name;
        }
    }
}

TEST(Options, AnotherMethodsOptionIsCheckedAndIgnoredWithAWarning) {
    Strings warnings;
    const api::Caller caller{.warn = [&](std::string warning) { warnings.push_back(std::move(warning)); }};
    const api::MethodInfo& svm = api::method_called("SVM");
    EXPECT_EQ(api::checked_settings(svm, {{"cost", "2"}, {"neighbours", "4"}}, caller), (Settings{{"cost", "2"}}));
    EXPECT_EQ(warnings, Strings{option_name("neighbours") + " is ignored, since it is not an option of svm"});
    EXPECT_TRUE(refuses([&] { api::checked_settings(svm, {{"neighbours", "0"}}, caller); }, "from 1 to 1000"));
    EXPECT_TRUE(refuses([&] { api::checked_settings(svm, {{"costs", "1"}}, caller); }, "no method has the option"));
}

TEST(Options, ARecipeLiesBetweenTheMethodsDefaultsAndTheUsersOwn) {
    const NetworkOptions options = NetworkOptions::of({}, {{"recipe", "greek-attentionxml"}, {"units", "8"}});
    EXPECT_EQ(options.kind->name, "attentionxml");
    EXPECT_EQ(std::tuple(options.words.most_words, options.words.dimensions, options.words.units),
              std::tuple(500U, 100U, 8U));
    EXPECT_TRUE(refuses([] { NetworkOptions::of("cnn", {{"recipe", "greek-bert"}}); }, "transformer"));
}

TEST(Options, EachFrontEndSpellsTheirNamesAndLeavesOtherBracketsAlone) {
    const auto in_capitals = [](std::string_view name) { return "<" + std::string(name) + ">"; };
    EXPECT_EQ(respell_options("⟨Tax⟩, ⟨⟩ or " + option_name("min-df") + " ⟨a", in_capitals),
              "⟨Tax⟩, ⟨⟩ or <min-df> ⟨a");
}

}  // namespace
}  // namespace pandect
