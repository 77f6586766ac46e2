#include "cli/table_flags.h"

#include <array>

#include "api/formats.h"
#include "cli/terminal.h"

namespace pandect::cli {
namespace {

/// An option as some of the methods have it.
struct Variant {
    const Option* option;
    std::vector<std::string> methods;
};

std::string help_of(const Option& option) {
    std::string help = option.help;
    if (!option.words.empty())
        help += ": " + join(option.words, ", ") + (option.kind == Option::Kind::number ? " or a number" : "");
    if (option.kind == Option::Kind::flag) return help + (option.usual == "true" ? " [on]" : "");
    return option.usual.empty() ? help : help + " [" + option.usual + "]";
}

void add_flag(CLI::App& command, const Option& option, bool may_be_on, const std::string& help,
              const std::string& group, Settings& settings) {
    const std::string name = option.name;
    if (option.kind == Option::Kind::flag) {
        const auto set = [&settings, name](std::int64_t count) { settings[name] = count > 0 ? "true" : "false"; };
        command.add_flag_function("--" + name + (may_be_on ? ",!--no-" + name : ""), set, help)->group(group);
        return;
    }
    if (option.kind == Option::Kind::text && !option.words.empty()) {
        const auto set = [&settings, name](const std::vector<std::string>& words) {
            settings[name] = join(words, ",");
        };
        command.add_option_function<std::vector<std::string>>("--" + name, set, help)->type_name("NAME")->group(group);
        return;
    }
    constexpr std::array type_names{"N", "N", "NAME", "", "TEXT", "SOURCE"};
    const auto set = [&settings, name](const std::string& value) { settings[name] = value; };
    CLI::Option* flag = command.add_option_function<std::string>("--" + name, set, help);
    flag->type_name(type_names.at(static_cast<std::size_t>(option.kind)))->group(group);
    if (option.kind != Option::Kind::text) flag->take_last();
}

std::vector<Variant> variants_of(const std::string& name, std::span<const api::MethodInfo> methods) {
    std::vector<Variant> variants;
    for (const api::MethodInfo& method : methods) {
        const Option* option = find_option(method.options, name);
        if (option == nullptr) continue;
        auto same =
            std::ranges::find(variants, help_of(*option), [](const Variant& own) { return help_of(*own.option); });
        if (same == variants.end()) same = variants.insert(same, {option});
        same->methods.emplace_back(method.name);
    }
    return variants;
}

/// The commonest variant leads, and the others follow by their methods' names.
std::string help_of(std::vector<Variant> variants) {
    constexpr std::size_t most_named = 4;
    std::ranges::stable_sort(variants, std::greater{}, [](const Variant& own) { return own.methods.size(); });
    const Option& first = *variants[0].option;
    std::vector<std::string> lines;
    for (const auto& [option, methods] : variants) {
        const std::string owners = lines.empty() && methods.size() > most_named ? "" : join(methods, ", ") + ": ";
        const bool differs_by_default = !lines.empty() && option->help == first.help && option->words == first.words &&
                                        option->kind != Option::Kind::flag && !option->usual.empty();
        lines.push_back(owners + (differs_by_default ? "[" + option->usual + "]" : help_of(*option)));
    }
    return join(lines, "\n");
}

}  // namespace

void add_reading_flags(CLI::App& command, Settings& reading) {
    for (const Option& option : table_of<ReadingChoices>({}))
        add_flag(command, option, false, option.help, "READING FILES", reading);
    command.add_flag_callback("--password", ask_for_password, "Ask for the password of PDFs, which is kept nowhere")
        ->group("READING FILES");
}

void add_method_flags(CLI::App& command, std::span<const api::MethodInfo> methods, Settings& settings,
                      const std::set<std::string>& left_out) {
    std::set<std::string> added = left_out;
    for (const api::MethodInfo& method : methods) {
        for (const Option& option : method.options) {
            if (!added.insert(option.name).second) continue;
            const std::vector<Variant> variants = variants_of(option.name, methods);
            const bool may_be_on =
                std::ranges::any_of(variants, [](const Variant& own) { return own.option->usual == "true"; });
            add_flag(command, option, may_be_on, help_of(variants),
                     method.is_network ? "OPTIONS OF NETWORKS" : "OPTIONS OF METHODS", settings);
        }
    }
}

}  // namespace pandect::cli
