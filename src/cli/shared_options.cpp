#include "cli/shared_options.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <format>
#include <map>
#include <thread>

#include "base/strings.h"
#include "cli/terminal.h"

namespace pandect::cli {
namespace {

template <typename Number>
CLI::Validator in_range(Number least, Number most, std::string_view kind) {
    return {[=](const std::string& text) {
                Number value{};
                const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
                const bool fits =
                    error == std::errc() && end == text.data() + text.size() && value >= least && value <= most;
                return fits ? "" : std::format("{} is not {} from {} to {}", text, kind, least, most);
            },
            ""};
}

}  // namespace

void set_example(CLI::App& command, const std::string& example) {
    command.get_formatter()->enable_footer_formatting(false);
    command.footer("Example:\n  " + example + "\n");
}

void add_corpus_options(CLI::App& command, CorpusOptions& options) {
    const std::string group = "READING FILES";
    options.on_note = report;
    const auto add_field = [&](const std::string& flag, FieldNames& names, const std::string& help) {
        command.add_option_function<std::string>(
                   flag, [&names](const std::string& name) { names = {name}; }, help)
            ->type_name("NAME")
            ->group(group);
    };
    add_field("--text-field", options.text_field, "The column or field with the text [text]");
    add_field("--label-field", options.label_field, "The one with the labels [labels, or label]");
    command
        .add_option("--label-separator", options.label_separator,
                    "What divides the labels in one cell [|, or what the file plainly uses]")
        ->group(group);
    command
        .add_flag("--subfolder-labels", options.subfolder_labels,
                  "Folders inside a label's folder are labels too, in a chain")
        ->group(group);
    command
        .add_option("--encoding", options.encoding, "Of documents and corpora that are not UTF-8, such as windows-1253")
        ->type_name("NAME")
        ->group(group);
}

void add_threads_option(CLI::App& command, unsigned& threads) {
    constexpr unsigned most_threads = 1024;
    threads = std::clamp(std::thread::hardware_concurrency(), 1U, most_threads);
    command.add_option("--threads", threads, "Only a network's training depends on it [all cores]")
        ->check(whole_number(1, most_threads));
}

CLI::Validator whole_number(std::uint64_t least, std::uint64_t most) { return in_range(least, most, "a whole number"); }
CLI::Validator decimal_number(double least, double most) { return in_range(least, most, "a number"); }

CLI::Validator byte_size() {
    return {[](std::string& text) {
                const std::map<std::string, double> units{{"", 1},         {"b", 1},        {"k", 1e3},     {"kb", 1e3},
                                                          {"m", 1e6},      {"mb", 1e6},     {"g", 1e9},     {"gb", 1e9},
                                                          {"kib", 0x1p10}, {"mib", 0x1p20}, {"gib", 0x1p30}};
                double number = 0;
                const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
                const auto unit = units.find(ascii_lower(trim(end)));
                const double bytes = unit == units.end() ? 0 : number * unit->second;
                if (std::isnan(bytes) || bytes < 1 || bytes >= 1e15)
                    return text + " is not a size such as 5MB or 300kB";
                text = std::to_string(static_cast<std::uint64_t>(bytes));
                return std::string();
            },
            ""};
}

}  // namespace pandect::cli
