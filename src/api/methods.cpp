#include "api/methods.h"

#include <array>

#include "base/json.h"
#include "methods/registry.h"
#include "model/neural/network_options.h"

namespace pandect::api {
namespace {

Json option_json(const Option& option) {
    constexpr std::array kinds{"whole", "number", "choice", "flag", "text", "text"};
    const bool is_numeric = option.kind == Option::Kind::whole || option.kind == Option::Kind::number;
    Json usual = option.usual.empty() ? Json() : Json(option.usual);
    if (option.kind == Option::Kind::flag) usual = option.usual == "true";
    if (const auto number = parse_decimal(option.usual); is_numeric && number) {
        usual = option.kind == Option::Kind::whole ? Json(*parse_whole(option.usual)) : Json(*number);
    }
    Json json{{"name", option.name},
              {"kind", kinds.at(static_cast<std::size_t>(option.kind))},
              {"default", usual},
              {"help", option.help}};
    if (is_numeric) json["range"] = {option.range.least, option.range.most};
    if (!option.words.empty()) json["choices"] = option.words;
    return json;
}

}  // namespace

const std::vector<MethodInfo>& methods() {
    static const std::vector<MethodInfo> all = [] {
        std::vector<MethodInfo> list;
        for (const Method& method : all_methods()) {
            OptionTable options = FeatureChoices({}, method.weighting).table();
            std::ranges::copy(method.options({}), std::back_inserter(options));
            list.push_back({method.name, method.summary, false, std::move(options)});
        }
        for (const NetworkKind& kind : network_kinds) {
            list.push_back({kind.name, kind.summary, true, NetworkOptions::of(kind.name, {}).table()});
        }
        return list;
    }();
    return all;
}

const MethodInfo& method_called(std::string_view name) {
    std::vector<std::string> names;
    for (const MethodInfo& method : methods()) {
        if (same_field(method.name, name)) return method;
        names.emplace_back(method.name);
    }
    throw Misuse(option_name("method") + ": " + std::string(name) + " is not one of " + join(names, ", "));
}

std::string methods_json() {
    Json list = Json::array();
    for (const auto& [name, summary, is_network, options] : methods()) {
        list.push_back({{"name", name}, {"summary", summary}, {"network", is_network}, {"options", Json::array()}});
        for (const Option& option : options) list.back()["options"].push_back(option_json(option));
    }
    return dump(list);
}

void check_settings(const Settings& settings) {
    for (const auto& [name, value] : settings) {
        const Option* fittest = nullptr;
        for (const MethodInfo& method : methods()) {
            const Option* option = find_option(method.options, name);
            if (option != nullptr && (fittest == nullptr || option->objection(value).empty())) fittest = option;
        }
        if (fittest == nullptr) throw Misuse("no method has the option " + option_name(name));
        fittest->checked(value);
    }
}

Settings settings_for(const MethodInfo& method, Settings settings) {
    std::erase_if(settings, [&](const auto& setting) { return find_option(method.options, setting.first) == nullptr; });
    return settings;
}

Settings checked_settings(const MethodInfo& method, const Settings& settings, const Caller& caller) {
    Settings own = settings_for(method, settings);
    for (const auto& [name, value] : own) find_option(method.options, name)->checked(value);
    check_settings(settings);
    for (const auto& setting : settings) {
        if (own.contains(setting.first)) continue;
        caller.warn(option_name(setting.first) + " is ignored, since it is not an option of " +
                    std::string(method.name));
    }
    return own;
}

TrainingOptions training_options(std::string_view method, const Settings& settings, const ExcludedWords& excluded) {
    TrainingOptions options{std::string(method), FeatureChoices(settings, find_method(method).weighting).features(),
                            settings};
    options.features.vocabulary.excluded = excluded;
    options.features.text.joins_citations &= method == "auto";
    return options;
}

std::size_t parse_max_size(std::string_view text) {
    const std::map<std::string, double> units{{"", 1},         {"b", 1},        {"k", 1e3},     {"kb", 1e3},
                                              {"m", 1e6},      {"mb", 1e6},     {"g", 1e9},     {"gb", 1e9},
                                              {"kib", 0x1p10}, {"mib", 0x1p20}, {"gib", 0x1p30}};
    const std::size_t end = text.find_last_of("0123456789.") + 1;
    const auto unit = units.find(ascii_lower(trim(text.substr(end))));
    const double bytes = unit == units.end() ? 0 : parse_decimal(trim(text.substr(0, end))).value_or(0) * unit->second;
    if (bytes >= 1 && bytes < 1e15) return static_cast<std::size_t>(bytes);
    throw Misuse(option_name("max-size") + ": " + std::string(text) + " is not a size such as 5MB or 300kB");
}

}  // namespace pandect::api
