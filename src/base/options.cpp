#include "base/options.h"

#include <format>

#include "base/error.h"
#include "base/strings.h"

namespace pandect {
namespace {

std::string allowed_values(const Option& option) {
    const auto [least, most] = option.range;
    const std::string words = join(option.words, ", ");
    if (option.kind == Option::Kind::flag) return "true or false";
    if (option.kind == Option::Kind::choice) return "one of " + words;
    if (option.kind == Option::Kind::whole) return std::format("a whole number from {:.0f} to {:.0f}", least, most);
    return (words.empty() ? "" : words + " or ") + std::format("a number from {} to {}", least, most);
}

/// Nothing if the value is not allowed.
std::optional<std::string> plain_value(const Option& option, std::string_view value) {
    using enum Option::Kind;
    if (option.kind == text || option.kind == source) return std::string(value);
    std::string plain = ascii_lower(trim(value));
    const bool is_on = plain == "true" || plain == "on";
    if (is_on || plain == "false" || plain == "off") {
        if (option.kind == flag) return is_on ? "true" : "false";
        plain = is_on ? "on" : "off";
    }
    if (std::ranges::count(option.words, plain) > 0) return plain;
    const std::optional<double> size = parse_decimal(plain);
    const bool has_form = option.kind == number || (option.kind == whole && parse_whole(plain));
    if (has_form && size && *size >= option.range.least && *size <= option.range.most) return plain;
    return std::nullopt;
}

}  // namespace

std::string Option::objection(std::string_view value) const {
    if (plain_value(*this, value)) return {};
    return (trim(value).empty() ? "nothing" : std::string(value)) + " is not " + allowed_values(*this);
}

std::string Option::checked(std::string_view value) const {
    if (std::optional<std::string> plain = plain_value(*this, value)) return *plain;
    throw Misuse(option_name(name) + ": " + objection(value));
}

const Option* find_option(const OptionTable& table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &Option::name);
    return found == table.end() ? nullptr : &*found;
}

std::string OptionSet::declare(Option option) {
    if (const auto own = usual_.find(option.name); own != usual_.end()) option.usual = own->second;
    const auto given = given_.find(option.name);
    std::string value = values_[option.name] = given == given_.end() ? option.usual : option.checked(given->second);
    table_.push_back(std::move(option));
    return value;
}

std::uint32_t OptionSet::whole(std::string name, Range range, std::uint32_t usual, std::string help) {
    usual_.emplace(name, std::to_string(usual));
    return *open_whole(std::move(name), range, std::move(help));
}

float OptionSet::number(std::string name, Range range, double usual, std::string help) {
    usual_.emplace(name, std::format("{:g}", usual));
    return *open_number(std::move(name), range, std::move(help));
}

std::optional<std::uint32_t> OptionSet::open_whole(std::string name, Range range, std::string help) {
    return parse_whole(declare({std::move(name), Option::Kind::whole, {}, std::move(help), range}));
}

std::optional<float> OptionSet::open_number(std::string name, Range range, std::string help) {
    return parse_decimal(declare({std::move(name), Option::Kind::number, {}, std::move(help), range}));
}

std::string OptionSet::number_or_word(std::string name, Range range, std::vector<std::string> words, std::string help) {
    return declare({std::move(name), Option::Kind::number, words[0], std::move(help), range, std::move(words)});
}

bool OptionSet::flag(std::string name, bool usual, std::string help) {
    return declare({std::move(name), Option::Kind::flag, usual ? "true" : "false", std::move(help)}) == "true";
}

std::string OptionSet::text(std::string name, std::string help) {
    return declare({std::move(name), Option::Kind::text, {}, std::move(help)});
}

std::string respell_options(std::string_view message, const SpellOption& spell) {
    constexpr std::string_view opening = "⟨";
    constexpr std::string_view closing = "⟩";
    std::string spelled;
    for (std::size_t begin = 0; (begin = message.find(opening)) != message.npos;) {
        const std::size_t first = begin + opening.size();
        const std::size_t end =
            std::min(message.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-", first), message.size());
        const bool is_option = end > first && message.substr(end).starts_with(closing);
        spelled += message.substr(0, is_option ? begin : end);
        if (is_option) spelled += spell(message.substr(first, end - first));
        message.remove_prefix(is_option ? end + closing.size() : end);
    }
    return spelled.append(message);
}

}  // namespace pandect
