#pragma once

#include <cmath>
#include <nlohmann/json.hpp>

namespace pandect {

using Json = nlohmann::ordered_json;

/// A file's name need not be UTF-8, and must not cost the user a result.
inline std::string dump(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

inline double rounded(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return std::round(value * scale) / scale;
}

}  // namespace pandect
