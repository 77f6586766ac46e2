#include "cli/network_options.h"

#include "base/error.h"
#include "base/input_limits.h"
#include "base/strings.h"
#include "cli/shared_options.h"

namespace pandect::cli {
namespace {

constexpr const char* network_group = "NETWORKS (npm run fine-tune -- --help has more)";

/// In the order given.
std::vector<std::string> values_of(const CLI::App& command, const std::string& name) {
    const CLI::Option* option = command.get_option_no_throw("--" + name);
    return option == nullptr ? std::vector<std::string>() : option->results();
}

}  // namespace

void add_network_options(CLI::App& command, NetworkTrainer& trainer) {
    const auto add = [&](const std::string& flag, const std::string& type, const std::string& help) {
        return command.add_option(flag, help)->type_name(type)->group(network_group);
    };
    add("--vectors", "FILE", "Pretrained: a word2vec or GloVe text file, or a spaCy package [learned]");
    add("--minutes", "N", "Stop a network's training after so long [no cap]")->check(decimal_number(0, 1e6));
    add("--words", "N", "The most read of a text, or of a sentence [300; attentionxml: 500]")
        ->check(whole_number(3, limits::window_pieces));
    add("--sentences", "N", "The most read of a text [300]")->check(whole_number(1, limits::window_pieces));
    add("--levels", "N", "Of attentionxml's tree [as few as the labels allow]")->check(whole_number(0, 16));
    add("--checkpoint", "NAME", "A transformer's: a Hugging Face name or a folder [all-MiniLM-L6-v2]");
    trainer = {PANDECT_CHECKOUT "/.toolchain/python/bin/python", PANDECT_CHECKOUT "/scripts/neural"};
    command.add_option("--python", trainer.python, "One that has scripts/neural/requirements.txt [the checkout's own]")
        ->type_name("FILE")
        ->group(network_group);
}

void add_single_network_options(CLI::App& command) {
    command.add_option("--features", "What a network has vectors of: words or sentences [words]")
        ->transform(CLI::IsMember({"words", "sentences"}, CLI::ignore_case).description(""))
        ->type_name("NAME")
        ->group(network_group);
    command.add_flag("--restart", "Replace the run that is kept in MODEL.work")->group(network_group);
    command.add_flag("--no-quantise", "Keep 32-bit weights")->group(network_group);
}

std::set<std::string> network_flags(const CLI::App& command) {
    std::set<std::string> flags;
    for (const CLI::Option* option : command.get_options()) {
        if (option->get_group() == network_group) flags.insert(option->get_name());
    }
    return flags;
}

Settings network_settings(const CLI::App& command) {
    Settings settings;
    for (const std::string name :
         {"vectors",     "minutes",   "words",      "sentences", "levels", "checkpoint", "features", "restart",
          "no-quantise", "seed",      "epochs",     "batch",     "rate",   "units",      "children", "beam",
          "min-df",      "max-terms", "stop-words", "title",     "notes",  "credit"}) {
        if (const auto values = values_of(command, name); !values.empty()) settings[name] = join(values, ",");
    }
    return settings;
}

void train_network(const CLI::App& command, const std::string& method, const NetworkTrainer& trainer) {
    if (!values_of(command, "max-size").empty()) throw Error("--max-size is not for a network; lower --max-terms");
    std::vector<std::string> flags = trainer_flags(network_settings(command));
    flags.push_back("--method=" + method);
    for (const std::string name : {"data", "dev", "labels", "exclude-words", "out", "threads", "text-field",
                                   "label-field", "label-separator", "encoding"}) {
        for (const std::string& value : values_of(command, name)) {
            flags.push_back(std::string("--").append(name).append("=").append(value));
        }
    }
    if (!values_of(command, "subfolder-labels").empty()) flags.emplace_back("--subfolder-labels");
    if (const auto languages = values_of(command, "label-languages"); !languages.empty()) {
        flags.push_back("--label-languages=" + join(languages, ","));
    }
    at_place(method, [&] { trainer.check(); });
    trainer.take_over(flags);
}

}  // namespace pandect::cli
