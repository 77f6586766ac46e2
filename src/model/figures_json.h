#pragma once

#include <nlohmann/json.hpp>
#include <span>

#include "model/card.h"

namespace pandect {

/// The fields "figures", "intervals" and "baselines", each an object with the figures' names as its keys.
inline nlohmann::ordered_json figures_json(std::span<const Figure> figures) {
    const auto none = nlohmann::ordered_json::object();
    nlohmann::ordered_json json{{"figures", none}, {"intervals", none}, {"baselines", none}};
    for (const auto& [name, value, context] : figures) {
        json["figures"][name] = value;
        if (!context) continue;
        json["intervals"][name] = {context->low, context->high};
        json["baselines"][name] = context->baseline;
    }
    return json;
}

}  // namespace pandect
