#include "study/plans.h"

#include <set>

#include "api/methods.h"
#include "features/feature_choices.h"
#include "files/file_input.h"
#include "methods/registry.h"
#include "study/settings_file.h"

namespace pandect::study {
namespace {

using Names = std::vector<std::string>;

/// A method as a study names it.
struct Variant {
    std::string method;
    Settings settings;
};

std::map<std::string, Variant> all_variants() {
    std::map<std::string, Variant> variants{{"bonsai-i", {"bonsai", {{"representation", "i"}}}},
                                            {"bonsai-o", {"bonsai", {{"representation", "o"}}}},
                                            {"bonsai-io", {"bonsai", {{"representation", "io"}}}},
                                            {"svm-one-vs-one", {"svm", {{"strategy", "one-vs-one"}}}},
                                            {"logistic-multinomial", {"logistic", {{"strategy", "multinomial"}}}}};
    for (const api::MethodInfo& method : api::methods())
        variants[std::string(method.name)] = {std::string(method.name)};
    return variants;
}

template <typename Value>
Names keys_of(const std::map<std::string, Value>& map) {
    Names keys;
    keys.reserve(map.size());
    for (const auto& entry : map) keys.push_back(entry.first);
    return keys;
}

Names without_repeats(Names names) {
    std::erase_if(
        names, [seen = std::set<std::string>()](const std::string& name) mutable { return !seen.insert(name).second; });
    return names;
}

std::map<std::string, SearchSpace> read_spaces(const std::string& path) {
    if (path.empty()) return {};
    auto spaces = parse_settings_file(read_text(path, {}, limits::mebibyte));
    for (const std::string& name : keys_of(spaces)) {
        if (name != "all" && name != "networks" && !all_variants().contains(name)) {
            throw Error('"' + name + "\" is not a method; there are all, networks, " +
                        join(keys_of(all_variants()), ", "));
        }
    }
    return spaces;
}

/// The settings for each kind of features that a method of the core is to run on.
std::map<std::string, Settings> feature_kinds(Names asked, const std::string& method, const StudyData& data) {
    if (!data.training.features.empty()) return {{"given", {}}};
    std::erase_if(asked, [](const std::string& kind) { return std::ranges::count(weighting_names, kind) == 0; });
    if (asked.empty() && data.task == Task::single_label) asked = {"counts", "tfidf"};
    if (asked.empty()) asked = {weighting_names[static_cast<std::size_t>(find_method(method).weighting)]};
    std::map<std::string, Settings> kinds;
    for (const std::string& kind : asked) kinds[kind] = {{"weighting", kind}};
    return kinds;
}

/// A network's settings for each way of reading a text.
std::map<std::string, Settings> readings() {
    return {{"words", {{"features", "words"}}},
            {"words-1000", {{"features", "words"}, {"words", "1000"}}},
            {"sentences", {{"features", "sentences"}}}};
}

/// Those asked for that the network can take, or else its own.
std::map<std::string, Settings> readings_for(const NetworkKind& network, const Names& asked) {
    if (network.reading == Reading::word_pieces) return {{"word-pieces", {}}};
    std::map<std::string, Settings> own = readings();
    if (network.reading == Reading::words) own.erase("sentences");
    if (network.reading == Reading::sentences) own = {*own.find("sentences")};
    std::map<std::string, Settings> chosen = own;
    std::erase_if(chosen, [&](const auto& kind) { return std::ranges::count(asked, kind.first) == 0; });
    own.erase("words-1000");
    return chosen.empty() ? own : chosen;
}

std::vector<Settings> settings_to_try(const SearchSpace& space, std::size_t trials, Seed seed) {
    if (space.contains("weighting")) throw Error("a study compares weightings by " + option_name("features"));
    std::vector<Settings> tried = trials == 0 ? grid_candidates(space) : random_candidates(space, trials, seed);
    for (const Settings& settings : tried) api::check_settings(settings);
    return tried;
}

}  // namespace

std::vector<RunPlan> plan_runs(const api::StudyRequest& request, const StudyData& data, Seed seed) {
    const Names usual_methods =
        data.task == Task::single_label
            ? Names{"naive-bayes", "decision-tree", "random-forest", "logistic", "knn", "svm", "kernel-svm", "mlp"}
            : Names{"parabel", "bonsai-i", "bonsai-o", "bonsai-io", "svm", "auto"};
    auto spaces = at_place(request.search_file, [&] { return read_spaces(request.search_file); });

    std::vector<RunPlan> plans;
    for (const std::string& name : request.methods.empty() ? usual_methods : without_repeats(request.methods)) {
        const Variant variant = all_variants().at(name);
        const NetworkKind* network = find_network(name);
        SearchSpace space;
        for (const auto& [setting, value] : variant.settings) space[setting] = {{value}};
        for (const std::string& section :
             {name, variant.method, std::string(network != nullptr ? "networks" : "all")}) {
            space.insert(spaces[section].begin(), spaces[section].end());
        }
        const std::vector<Settings> tried =
            at_place(request.search_file + ": " + name, [&] { return settings_to_try(space, request.trials, seed); });

        for (const auto& [kind, of_kind] : network != nullptr ? readings_for(*network, request.features)
                                                              : feature_kinds(request.features, variant.method, data)) {
            RunPlan& plan =
                plans.emplace_back(RunPlan{.method = name, .features = kind, .is_network = network != nullptr});
            for (const Settings& chosen : tried) {
                Settings all = chosen;
                for (const Settings* more : {&of_kind, &request.settings}) all.insert(more->begin(), more->end());
                all = api::settings_for(api::method_called(variant.method), std::move(all));
                plan.candidates.push_back({chosen, plan.is_network
                                                       ? TrainingOptions{variant.method, {}, all}
                                                       : api::training_options(variant.method, all, data.excluded)});
            }
        }
    }
    return plans;
}

}  // namespace pandect::study

namespace pandect::api {

std::vector<std::string> study_methods() { return study::keys_of(study::all_variants()); }

std::vector<std::string> study_features() {
    std::vector<std::string> names = weighting_names;
    std::ranges::copy(study::keys_of(study::readings()), std::back_inserter(names));
    return names;
}

}  // namespace pandect::api
