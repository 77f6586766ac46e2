#pragma once

#include <span>

#include "base/json.h"
#include "model/card.h"

namespace pandect {

/// The fields "figures", "intervals" and "baselines", each an object with the figures' names as its keys.
inline Json figures_json(std::span<const Figure> figures) {
    const auto none = Json::object();
    Json json{{"figures", none}, {"intervals", none}, {"baselines", none}};
    for (const auto& [name, value, context] : figures) {
        json["figures"][name] = value;
        if (!context) continue;
        json["intervals"][name] = {context->low, context->high};
        json["baselines"][name] = context->baseline;
    }
    return json;
}

}  // namespace pandect
