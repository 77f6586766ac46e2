#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/error.h"
#include "base/input_limits.h"

namespace pandect {

/// A value that no corpus has a use for: true, false, or a list inside a list.
struct OtherJson {};

/// Of an object in a list, the members that are strings.
using JsonMembers = std::map<std::string, std::string>;

using JsonValue =
    std::variant<OtherJson, std::nullptr_t, std::string, std::int64_t, std::uint64_t, double, JsonMembers>;

struct JsonField {
    std::string key;
    bool is_list = false;
    std::vector<JsonValue> values;  ///< Exactly one, unless it is a list.
};

/// The fields of the JSON object on a line, in order and with any repeats. simdjson does this natively. It is served
/// only as a compiled library, so WebAssembly has its own in wasm/json_fields.cpp. `unit` is what an error
/// calls the text.
std::vector<JsonField> json_fields(std::string_view line, std::string_view unit = "line");

inline Error json_too_deep() {
    return Error("the row nests deeper than the limit of " + std::to_string(limits::json_depth) + " levels");
}

inline Error json_malformed(std::string_view unit, std::string_view detail = {}) {
    return Error("the " + std::string(unit) + " is not one whole JSON object" + std::string(detail));
}

}  // namespace pandect
