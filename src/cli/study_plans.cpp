#include "cli/study_plans.h"

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"
#include "cli/shared_options.h"
#include "io/file_input.h"
#include "methods/registry.h"
#include "study/settings_file.h"
#include "text/stop_words.h"

namespace pandect::cli {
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
    for (const Method& method : all_methods()) variants[std::string(method.name)] = {std::string(method.name)};
    for (const NetworkKind& kind : network_kinds) variants[std::string(kind.name)] = {std::string(kind.name)};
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

/// The settings are read as the flags of `train`, so the two cannot come to differ.
TrainingOptions with_settings(TrainingOptions options, const Settings& settings) {
    CLI::App parser;
    add_training_options(parser, options, false);
    Names flags;
    for (const auto& [name, value] : settings) {
        if (name == "help" || value.empty() || parser.get_option_no_throw("--" + name) == nullptr) {
            throw Error(
                '"' + name +
                (value.empty() ? "\" has no value" : "\" is not a setting that can be searched; see train --help"));
        }
        flags.push_back(std::string("--").append(name).append("=").append(value));
    }
    try {
        parser.parse(std::move(flags));
    } catch (const CLI::ParseError& error) {
        throw Error(error.what());
    }
    return options;
}

std::map<std::string, SearchSpace> read_spaces(const std::string& path) {
    if (path.empty()) return {};
    auto spaces = study::parse_settings_file(read_text(path, {}, limits::mebibyte));
    for (const std::string& name : keys_of(spaces)) {
        if (name != "all" && name != "networks" && !all_variants().contains(name)) {
            throw Error('"' + name + "\" is not a method; there are all, networks, " +
                        join(keys_of(all_variants()), ", "));
        }
    }
    return spaces;
}

std::map<std::string, Weighting> feature_kinds(Names asked, const std::string& method, const study::StudyData& data) {
    if (content_of(data.training.texts.front()) == Content::features) return {{"given", Weighting::given}};
    std::erase_if(asked, [](const std::string& kind) { return !weightings().contains(kind); });
    if (asked.empty() && data.task == Task::single_label) asked = {"counts", "tfidf"};
    std::map<std::string, Weighting> kinds = weightings();
    std::erase_if(kinds, [&](const auto& kind) {
        return asked.empty() ? kind.second != find_method(method).weighting
                             : std::ranges::count(asked, kind.first) == 0;
    });
    return kinds;
}

/// The trainer's flags for each way of reading a text.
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

}  // namespace

void StudyChoices::add_options(CLI::App& command) {
    const auto add_list = [&](const std::string& flag, Names& list, const Names& names, const std::string& usual) {
        command.add_option(flag, list, join(names, ", ") + "\n[" + usual + "]")
            ->delimiter(',')
            ->transform(CLI::IsMember(names, CLI::ignore_case).description(""))
            ->type_name("A,B");
    };
    add_list("--methods", methods, keys_of(all_variants()),
             "Lim's eight for a single-label corpus; else the label trees, svm and auto");
    Names feature_names = keys_of(weightings());
    std::ranges::copy(keys_of(readings()), std::back_inserter(feature_names));
    add_list("--features", features, feature_names,
             "counts and tfidf for a single-label corpus, else each method's own; networks: words and sentences");
    CLI::Option* file =
        command.add_option("--search", settings_file, "JSON: the settings to try for each method")->type_name("FILE");
    command.add_option("--trials", trials, "Try this many of them at random [every combination]")
        ->check(whole_number(1, most_candidates))
        ->needs(file);
    add_training_options(command, training, false);
    words.add_options(command);
}

std::vector<study::RunPlan> StudyChoices::plan(const study::StudyData& data) const {
    const bool single = data.task == Task::single_label;
    const Names usual_methods =
        single ? Names{"naive-bayes", "decision-tree", "random-forest", "logistic", "knn", "svm", "kernel-svm", "mlp"}
               : Names{"parabel", "bonsai-i", "bonsai-o", "bonsai-io", "svm", "auto"};
    auto spaces = at_place(settings_file, [&] { return read_spaces(settings_file); });

    std::vector<study::RunPlan> plans;
    for (const std::string& name : methods.empty() ? usual_methods : without_repeats(methods)) {
        const Variant variant = all_variants().at(name);
        SearchSpace space;
        for (const auto& [setting, value] : variant.settings) space[setting] = {{value}};
        const NetworkKind* kind_of_network = find_network(name);
        for (const std::string& section : {name, variant.method, std::string(kind_of_network ? "networks" : "all")})
            space.insert(spaces[section].begin(), spaces[section].end());

        std::vector<study::Candidate> candidates;
        at_place(settings_file + ": " + name, [&] {
            for (const Settings& settings :
                 trials == 0 ? grid_candidates(space) : random_candidates(space, trials, training.settings.seed)) {
                candidates.push_back({settings, kind_of_network ? training : with_settings(training, settings)});
            }
        });
        for (study::Candidate& candidate : candidates) {
            candidate.options.method = variant.method;
            TextSettings& text = candidate.options.features.text;
            text.stop_words = stop_words(words.stop_word_languages, text.strip_accents);
        }
        if (kind_of_network != nullptr) {
            for (auto [reading, flags] : readings_for(*kind_of_network, features)) {
                flags["method"] = name;
                // The study's own --features is a list, and never the trainer's.
                std::ranges::copy_if(network, std::inserter(flags, flags.end()),
                                     [](const auto& flag) { return flag.first != "features"; });
                plans.push_back({name, reading, candidates, std::move(flags)});
            }
            continue;
        }
        for (const auto& [kind, weighting] : feature_kinds(features, variant.method, data)) {
            for (study::Candidate& candidate : candidates) candidate.options.features.weighting = weighting;
            plans.push_back({name, kind, candidates});
        }
    }
    return plans;
}

}  // namespace pandect::cli
