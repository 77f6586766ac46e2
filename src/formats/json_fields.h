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

/// Of an object in a list, the members that are strings, and those that are numbers, written out.
using JsonMembers = std::map<std::string, std::string>;

using JsonValue =
    std::variant<OtherJson, std::nullptr_t, std::string, std::int64_t, std::uint64_t, double, JsonMembers>;

struct JsonField {
    std::string key;
    bool is_list = false;
    std::vector<JsonValue> values;  ///< Exactly one, unless it is a list.
};

/// The fields of the JSON object on a line, in order and with any repeats. `unit` is what an error calls the text.
std::vector<JsonField> json_fields(std::string_view line, std::string_view unit = "line");

inline Error json_too_deep() {
    return Error("the row nests deeper than the limit of " + std::to_string(limits::json_depth) + " levels");
}

}  // namespace pandect
