#include "cli/training_flags.h"

#include <filesystem>

#include "cli/shared_options.h"
#include "cli/table_flags.h"

namespace pandect::cli {
namespace {

std::string shell_word(const std::string& word) {
    const bool plain = !word.empty() && word.find_first_of(" \t\n\"'`$&|;<>()*?[]{}#~!\\") == std::string::npos;
    if (plain) return word;
    std::string quoted = "'";
    for (const char byte : word) quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
    return quoted + "'";
}

}  // namespace

void add_training_files(CLI::App& command, api::TrainingFiles& files, const std::string& without_dev) {
    command.add_option("--data", files.data, corpus_help)->required()->type_name("FILE");
    command.add_option("--dev", files.dev, "Documents to choose thresholds on [" + without_dev + "]")
        ->type_name("FILE");
    CLI::Option* labels =
        command.add_option("--labels", files.labels, "A list of names, a table of labels, Annif's subjects, or SKOS")
            ->type_name("FILE");
    command
        .add_option("--label-languages", files.label_languages, "Keep only these, such as el,en; the first leads [all]")
        ->delimiter(',')
        ->type_name("CODE")
        ->needs(labels);
    command
        .add_option("--exclude-words", files.excluded_words, "Words, such as clients' names, to keep out of the model")
        ->type_name("FILE");
}

void add_reading_and_card(CLI::App& command, api::TrainingFiles& files) {
    add_reading_flags(command, files.reading);
    command.add_option("--title", files.card.title, "What the model is called")->group(card_group);
    command.add_option("--notes", files.card.notes, "What it is for, and where it fails")->group(card_group);
    command.add_option("--credit", files.card.credit, "Who made and labelled the data")->group(card_group);
    command
        .add_option("--scheme-id", files.card.scheme_id, "That of the model which this one succeeds, as info shows it")
        ->type_name("ID")
        ->group(card_group);
}

void add_python_option(CLI::App& command, std::string& python) {
    command.add_option("--python", python, "One that has pandect with its extra \"neural\" [Pandect's own]")
        ->type_name("FILE")
        ->group(run_group);
}

std::span<const api::MethodInfo> network_methods() {
    return {std::ranges::find(api::methods(), true, &api::MethodInfo::is_network), api::methods().end()};
}

std::string recorded_command(const CLI::App& command) {
    std::string text = "pandect " + command.get_name();
    for (const CLI::Option* option : command.get_options()) {
        const std::string flag = option->get_name();
        const bool is_left_out = flag == "--out" || flag == "--threads" || flag == "--page" ||
                                 option->get_group() == card_group || option->get_group() == run_group;
        if (option->count() == 0 || is_left_out) continue;
        if (option->get_expected_max() == 0) {
            text += (option->results().back() == "false" ? " --no-" : " --") + option->get_lnames()[0];
            continue;
        }
        text += " " + flag;
        const std::string type = option->get_type_name();
        for (const std::string& value : option->reduced_results()) {
            std::error_code unused;
            const bool is_file =
                type == "FILE" || type == "MODEL" || (type == "SOURCE" && std::filesystem::exists(value, unused));
            text += " " + shell_word(is_file ? last_name(value) : value);
        }
    }
    return text;
}

}  // namespace pandect::cli
