#include "study/settings_file.h"

#include "base/error.h"
#include "base/json.h"
#include "base/strings.h"
#include "formats/json_fields.h"

namespace pandect::study {
namespace {

std::string value_of(const Json& json) {
    if (json.is_structured() || json.is_null()) throw Error("a value must be a number, a word, true or false");
    return json.is_string() ? std::string(trim(json.get_ref<const std::string&>())) : dump(json);
}

NumberRange range_of(Json json) {
    const Json from = json["from"];
    const Json to = json["to"];
    const Json logarithmic = json.emplace("log", false).first.value();
    if (!from.is_number() || !to.is_number() || !logarithmic.is_boolean() || json.size() != 3) {
        throw Error(R"(a range is written {"from": 1, "to": 15} or {"from": 0.1, "to": 100, "log": true})");
    }
    if (from > to) throw Error("the range ends before it begins");
    if (logarithmic == true && from <= 0) throw Error("a logarithmic range must begin above 0");
    return {from, to, from.is_number_integer() && to.is_number_integer(), logarithmic};
}

Choice choice_of(const Json& json) {
    if (json.is_object()) return {.range = range_of(json)};
    Choice choice;
    for (const Json& value : json.is_array() ? json : Json::array({json})) choice.values.push_back(value_of(value));
    if (choice.values.empty()) throw Error("the list is empty");
    return choice;
}

/// Names match in any case, with or without a flag's dashes, and with "_" for "-".
std::string plain_name(std::string_view key) {
    std::string name = ascii_lower(trim(key));
    std::ranges::replace(name, '_', '-');
    return name.erase(0, name.find_first_not_of('-'));
}

Json parse(std::string_view text) {
    const auto limit_depth = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
        if (depth > static_cast<int>(limits::json_depth)) throw json_too_deep();
        return true;
    };
    try {
        return Json::parse(text, limit_depth, true, true);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw Error(std::string(message.substr(message.find("] ") + 2)));
    }
}

}  // namespace

std::map<std::string, SearchSpace> parse_settings_file(std::string_view text) {
    const Json file = parse(text);
    const auto is_object = [](const Json& json) { return json.is_object(); };
    if (!is_object(file) || !std::ranges::all_of(file, is_object)) {
        throw Error(R"(it must give settings by method, such as {"svm": {"cost": [0.1, 1, 10]}})");
    }
    std::map<std::string, SearchSpace> spaces;
    for (const auto& method : file.items()) {
        SearchSpace& space = spaces[plain_name(method.key())];
        for (const auto& setting : method.value().items()) {
            space[plain_name(setting.key())] =
                at_place(method.key() + ", " + setting.key(), [&] { return choice_of(setting.value()); });
        }
    }
    return spaces;
}

}  // namespace pandect::study
