#include "cli/train_options.h"

#include <filesystem>
#include <map>

#include "base/input_limits.h"
#include "cli/choice_option.h"
#include "cli/method_options.h"
#include "cli/shared_options.h"
#include "cli/terminal.h"
#include "io/file_input.h"
#include "methods/registry.h"
#include "text/stop_words.h"

namespace pandect::cli {
namespace {

constexpr const char* features_group = "FEATURES";

void add_feature_options(CLI::App& command, FeatureOptions& options) {
    const std::string group = features_group;
    const auto add_count = [&](const std::string& flag, std::uint32_t& count, const CLI::Validator& range,
                               const std::string& help) {
        command.add_option(flag, count, help)->check(range)->group(group);
    };
    add_count("--ngrams", options.ngrams, whole_number(1, limits::ngram_words), "Terms of up to this many words [1]");
    add_vocabulary_options(command, options.vocabulary);
    add_count("--opening", options.opening_characters, whole_number(0),
              "Characters in the opening block; 0 for none [500]");
    command.add_option("--opening-weight", options.opening_weight, "Its weight beside the whole text [0.8]")
        ->check(decimal_number(0.01, 100))
        ->group(group);
    command.add_flag_callback(
               "--keep-accents", [&options] { options.text.strip_accents = false; }, "Tell é from e")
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

const std::map<std::string, Weighting>& weightings() {
    static const std::map<std::string, Weighting> names{{"counts", Weighting::counts},
                                                        {"tfidf", Weighting::tfidf},
                                                        {"sublinear", Weighting::sublinear},
                                                        {"leading", Weighting::leading}};
    return names;
}

void add_vocabulary_options(CLI::App& command, VocabularyLimits& limits) {
    command.add_option("--min-df", limits.min_df, "A term must be in this many documents [2]")
        ->check(whole_number(1))
        ->group(features_group);
    command.add_option("--max-terms", limits.max_terms, "Keep each block's commonest terms [all]")
        ->check(whole_number(1))
        ->group(features_group);
}

void add_method_choice(CLI::App& command, TrainingOptions& options) {
    std::map<std::string, std::string> methods;
    std::string help;
    for (const Method& method : all_methods()) {
        methods.emplace(method.name, method.name);
        help.append(method.name).append(": ").append(method.summary).append("\n");
    }
    for (const NetworkKind& network : network_kinds) {
        methods.emplace(network.name, network.name);
        help.append(network.name).append(": ").append(network.summary).append("\n");
    }
    add_choice(command, "--method", options.method, methods, help + "[" + options.method + "]");
}

void add_training_options(CLI::App& command, TrainingOptions& options, bool with_weighting) {
    command.add_option("--seed", options.settings.seed, "The same seed gives the same model [0]")
        ->check(whole_number(0, std::numeric_limits<Seed>::max()));
    if (with_weighting) {
        add_choice(
            command, "--weighting", options.features.weighting, weightings(),
            "counts, tfidf, sublinear, or leading, where later words count less [auto: leading; others: sublinear]")
            ->group(features_group);
    }
    add_feature_options(command, options.features);
    add_method_options(command, options.settings);
}

void WordLists::add_options(CLI::App& command) {
    command.add_option("--stop-words", stop_word_languages, "Skip function words: english, greek or both")
        ->delimiter(',')
        ->type_name("LANGUAGE")
        ->group(features_group);
    command.add_option("--exclude-words", excluded_words, "Words, such as clients' names, to keep out of the model")
        ->type_name("FILE")
        ->group(features_group);
}

void WordLists::apply(FeatureOptions& features) const {
    features.text.stop_words = stop_words(stop_word_languages, features.text.strip_accents);
    if (excluded_words.empty()) return;
    features.vocabulary.excluded = at_place(
        excluded_words, [&] { return ExcludedWords(read_utf8(file_blocks(excluded_words), limits::document_bytes)); });
    if (features.vocabulary.excluded.empty()) warn(excluded_words + ": lists no names, so none is left out");
}

std::string recorded_command(const CLI::App& command, const std::set<std::string>& left_out) {
    std::string text = "pandect " + command.get_name();
    for (const CLI::Option* option : command.get_options()) {
        const std::string flag = option->get_name();
        if (option->count() == 0 || flag == "--out" || flag == "--threads" || option->get_group() == card_group ||
            left_out.contains(flag))
            continue;
        text += " " + flag;
        if (option->get_expected_max() == 0) continue;
        const bool is_file = option->get_type_name() == "FILE";
        for (const std::string& value : option->results()) {
            std::error_code unused;
            const bool is_folder = flag == "--checkpoint" && std::filesystem::exists(value, unused);
            text += " " + shell_word(is_file || is_folder ? last_name(value) : value);
        }
    }
    return text;
}

}  // namespace pandect::cli
