#include "model/neural/network_options.h"

#include "base/error.h"
#include "base/strings.h"

namespace pandect {
namespace {

struct Recipe {
    std::string_view name;
    std::string_view method;
    std::string defaults;
};

const std::vector<Recipe>& all_recipes() {
    const std::string kampili =
        "head=cls from-names=false window=512 windows=1 later-windows=0 schedule=plateau head-rate=0 batch=8 epochs=20";
    static const std::vector<Recipe> recipes{
        {"quick", transformer_method, ""},
        {"greek-bert", transformer_method,
         kampili + " checkpoint=nlpaueb/bert-base-greek-uncased-v1 rate=5e-06 dropout=0.1"},
        // It has no public name, so the user gives its folder.
        {"greek-legal-bert", transformer_method, kampili + " checkpoint= rate=4e-05 dropout=0.2"},
        {"greek-attentionxml", "attentionxml", "mask-digits=true dimensions=100 units=512 rate=0.001"}};
    return recipes;
}

void lay_over(Settings& settings, std::string_view pairs) {
    for (const std::string_view pair : tokens_of(pairs)) {
        settings[std::string(pair.substr(0, pair.find('=')))] = pair.substr(pair.find('=') + 1);
    }
}

}  // namespace

std::vector<std::string> NetworkTrainingOptions::recipes() {
    std::vector<std::string> names(all_recipes().size());
    std::ranges::transform(all_recipes(), names.begin(), &Recipe::name);
    return names;
}

NetworkOptions NetworkOptions::of(std::string_view method, const Settings& given) {
    const auto recipe = std::ranges::find(all_recipes(), NetworkTrainingOptions(given).recipe, &Recipe::name);
    const bool has_recipe = recipe != all_recipes().end();
    if (method.empty()) method = has_recipe ? recipe->method : transformer_method;
    const NetworkKind* kind = find_network(method);
    if (kind == nullptr) throw Misuse(in_quotes(method) + " is not a kind of network");
    if (has_recipe && recipe->method != method) {
        throw Misuse(option_name("recipe") + " " + std::string(recipe->name) + " is for " + option_name("method") +
                     " " + std::string(recipe->method));
    }

    const bool of_words = kind->reading != Reading::word_pieces;
    Settings usual;
    if (of_words) lay_over(usual, "schedule=steady rate=0.001 batch=32 epochs=50");
    lay_over(usual, kind->defaults);
    if (has_recipe) lay_over(usual, recipe->defaults);
    return {kind, NetworkTrainingOptions(given, usual), TransformerOptions(of_words ? Settings() : given, usual),
            WordNetworkOptions(of_words ? given : Settings(), usual),
            LevelOptions(kind->has_levels ? given : Settings(), usual)};
}

OptionTable NetworkOptions::table() const {
    OptionTable all = training.table();
    std::ranges::copy(is_transformer() ? transformer.table() : words.table(), std::back_inserter(all));
    if (kind->has_levels) std::ranges::copy(levels.table(), std::back_inserter(all));
    return all;
}

}  // namespace pandect
