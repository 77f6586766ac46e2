#include "cli/train_options.h"

#include <filesystem>
#include <map>

#include "base/input_limits.h"
#include "cli/shared_options.h"
#include "methods/registry.h"

namespace pandect::cli {
namespace {

template <typename Target, typename Value>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, Target& target,
                        const std::map<std::string, Value>& choices, const std::string& help) {
    std::vector<std::string> names;
    names.reserve(choices.size());
    for (const auto& choice : choices) names.push_back(choice.first);
    return command
        .add_option_function<std::string>(
            flag, [&target, choices](const std::string& name) { target = choices.at(name); }, help)
        ->transform(CLI::IsMember(names, CLI::ignore_case).description(""))
        ->type_name("NAME");
}

void add_feature_options(CLI::App& command, FeatureOptions& options) {
    const std::string group = "FEATURES";
    add_choice(command, "--weighting", options.weighting,
               std::map<std::string, Weighting>{{"counts", Weighting::counts},
                                                {"tfidf", Weighting::tfidf},
                                                {"sublinear", Weighting::sublinear},
                                                {"leading", Weighting::leading}},
               "counts, tfidf, sublinear, or leading, where later words count less [auto: leading; others: sublinear]")
        ->group(group);
    const auto add_count = [&](const std::string& flag, std::uint32_t& count, const CLI::Validator& range,
                               const std::string& help) {
        command.add_option(flag, count, help)->check(range)->group(group);
    };
    add_count("--ngrams", options.ngrams, whole_number(1, limits::ngram_words), "Terms of up to this many words [1]");
    add_count("--min-df", options.vocabulary.min_df, whole_number(1), "A term must be in this many documents [2]");
    add_count("--max-terms", options.vocabulary.max_terms, whole_number(1), "Keep each block's commonest terms [all]");
    add_count("--opening", options.opening_characters, whole_number(0),
              "Characters in the opening block; 0 for none [500]");
    command.add_option("--opening-weight", options.opening_weight, "Its weight beside the whole text [0.8]")
        ->check(decimal_number(0.01, 100))
        ->group(group);
    command.add_flag_callback(
               "--keep-accents", [&options] { options.text.strip_accents = false; }, "Tell é from e")
        ->group(group);
}

void add_solver_options(CLI::App& command, MethodSettings& settings) {
    const std::string group = "SOLVER";
    add_choice(command, "--loss", settings.loss,
               std::map<std::string, Loss>{{"hinge", Loss::hinge}, {"squared-hinge", Loss::squared_hinge}},
               "hinge or squared-hinge [squared-hinge]")
        ->group(group);
    command.add_option("--cost", settings.cost, "The SVM's C [1]")->check(decimal_number(1e-6, 1e6))->group(group);
    command.add_option("--tolerance", settings.tolerance, "Stop at this spread of gradients [0.1]")
        ->check(decimal_number(0, 100))
        ->group(group);
    command
        .add_option("--passes", settings.max_passes,
                    "Or after this many passes [trees: 20; svm: 8 to 200, by corpus size]")
        ->check(whole_number(1))
        ->group(group);
    command.add_option("--prune", settings.prune, "Drop smaller weights [trees: 0.1; svm: up to 0.05, by label count]")
        ->check(decimal_number(0, 100))
        ->group(group);
}

void add_tree_options(CLI::App& command, MethodSettings& settings) {
    const std::string group = "LABEL TREES";
    constexpr std::uint32_t most_trees = 100;
    const auto add_count = [&](const std::string& flag, std::optional<std::uint32_t>& count,
                               const CLI::Validator& range, const std::string& help) {
        command.add_option(flag, count, help)->check(range)->group(group);
    };
    add_count("--trees", settings.trees, whole_number(1, most_trees), "Trees to average [3]");
    add_count("--children", settings.children, whole_number(2), "Of each node [parabel: 2; bonsai: 100]");
    add_count("--leaf-labels", settings.max_leaf_labels, whole_number(1), "Split nodes with more labels [100]");
    add_count("--depth", settings.max_depth, whole_number(1), "Most levels [parabel: 32; bonsai: 3]");
    add_count("--beam", settings.beam, whole_number(1), "Nodes searched on each level [10]");
    add_choice(command, "--representation", settings.representation,
               std::map<std::string, std::string>{{"i", "i"}, {"o", "o"}, {"io", "io"}},
               "Cluster labels by their documents (i), the labels beside them (o) or both (io) [i]")
        ->group(group);
}

std::string shell_word(const std::string& word) {
    const bool plain = !word.empty() && word.find_first_of(" \t\n\"'`$&|;<>()*?[]{}#~!\\") == std::string::npos;
    if (plain) return word;
    std::string quoted = "'";
    for (const char byte : word) quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
    return quoted + "'";
}

}  // namespace

void add_training_options(CLI::App& command, TrainingOptions& options) {
    std::map<std::string, std::string> methods;
    std::string help;
    for (const Method& method : all_methods()) {
        methods.emplace(method.name, method.name);
        help.append(method.name).append(": ").append(method.summary).append("\n");
    }
    add_choice(command, "--method", options.method, methods, help + "[" + options.method + "]");
    command.add_option("--seed", options.settings.seed, "The same seed gives the same model [0]")
        ->check(whole_number(0, std::numeric_limits<Seed>::max()));
    add_feature_options(command, options.features);
    add_solver_options(command, options.settings);
    add_tree_options(command, options.settings);
}

std::string recorded_command(const CLI::App& command) {
    std::string text = "pandect " + command.get_name();
    for (const CLI::Option* option : command.get_options()) {
        const std::string flag = option->get_name();
        if (option->count() == 0 || flag == "--out" || flag == "--threads" || option->get_group() == card_group)
            continue;
        text += " " + flag;
        if (option->get_expected_max() == 0) continue;
        const bool is_file = option->get_type_name() == "FILE";
        for (const std::string& value : option->results()) {
            text += " " + shell_word(is_file ? std::filesystem::path(value).filename().string() : value);
        }
    }
    return text;
}

}  // namespace pandect::cli
