#include "io/json_fields.h"

#include <simdjson.h>

#include <new>

namespace pandect {
namespace {

namespace dom = simdjson::dom;

JsonValue value_of(dom::element value) {
    if (value.is_null()) return nullptr;
    if (value.is_string()) return std::string(value.get_string().value_unsafe());
    if (value.is_int64()) return value.get_int64().value_unsafe();
    if (value.is_uint64()) return value.get_uint64().value_unsafe();
    if (value.is_double()) return value.get_double().value_unsafe();
    return OtherJson{};
}

JsonValue item_of(dom::element item) {
    dom::object object;
    if (item.get(object) != simdjson::SUCCESS) return value_of(item);
    JsonMembers members;
    for (const auto [key, value] : object) {
        if (value.is_string()) members[std::string(key)] = value.get_string().value_unsafe();
    }
    return members;
}

dom::parser new_parser() {
    dom::parser parser;
    // The parser counts the values inside the innermost list as one more level.
    if (parser.allocate(0, limits::json_depth + 1) != simdjson::SUCCESS) throw std::bad_alloc();
    return parser;
}

}  // namespace

std::vector<JsonField> json_fields(std::string_view line, std::string_view unit) {
    // Its buffers serve line after line.
    thread_local dom::parser parser = new_parser();
    dom::object object;
    const simdjson::error_code error = parser.parse(line.data(), line.size()).get(object);
    if (error == simdjson::DEPTH_ERROR) throw json_too_deep();
    if (error != simdjson::SUCCESS) {
        const std::string_view message = simdjson::error_message(error);
        throw json_malformed(unit, message.substr(message.find(':')));
    }

    std::vector<JsonField> fields;
    for (const auto [key, value] : object) {
        JsonField& field = fields.emplace_back(JsonField{std::string(key), value.is_array()});
        if (dom::array list; value.get(list) == simdjson::SUCCESS) {
            for (const dom::element item : list) field.values.push_back(item_of(item));
        } else {
            field.values.push_back(value_of(value));
        }
    }
    return fields;
}

}  // namespace pandect
