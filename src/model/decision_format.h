#pragma once

#include <cmath>

#include "base/flat.h"
#include "model/decision.h"
#include "model_generated.h"

namespace pandect {

inline flatbuffers::Offset<stored::Decision> pack_decision(flatbuffers::FlatBufferBuilder& builder,
                                                           const Decision& rule) {
    flatbuffers::Offset<stored::Typicality> typicality;
    if (const auto& own = rule.typicality) {
        typicality = stored::CreateTypicalityDirect(builder, &own->usual_least_strangeness,
                                                    &own->usual_mean_strangeness, own->short_words, own->usual_fit,
                                                    own->spread, own->least_fit, own->is_for_long_texts);
    }
    return stored::CreateDecision(builder, static_cast<std::uint8_t>(rule.task), rule.slope, rule.intercept,
                                  rule.threshold, rule.ceiling, typicality, rule.has_odds);
}

inline Typicality unpack_typicality(const stored::Typicality& packed) {
    constexpr std::string_view part = "typicality";
    Typicality typical{copy_of(packed.usual_least_strangeness()),
                       copy_of(packed.usual_mean_strangeness()),
                       packed.short_words(),
                       packed.usual_fit(),
                       packed.spread(),
                       packed.least_fit(),
                       packed.is_for_long_texts()};
    for (const auto& numbers :
         {typical.usual_least_strangeness, typical.usual_mean_strangeness,
          std::vector{typical.short_words, typical.usual_fit, typical.spread, typical.least_fit}}) {
        require_intact(!numbers.empty() && std::ranges::all_of(numbers, is_moderate), part);
    }
    require_intact(typical.usual_least_strangeness.size() == typical.usual_mean_strangeness.size(), part);
    require_intact(typical.spread > 0, part);
    return typical;
}

inline Decision unpack_decision(const stored::Decision& packed) {
    constexpr std::string_view part = "thresholds";
    require_intact(packed.task() <= static_cast<std::uint8_t>(Task::chain), part);
    require_intact(packed.slope() > 0 && std::isfinite(packed.slope()) && std::isfinite(packed.intercept()), part);
    require_intact(packed.threshold() > 0 && packed.threshold() < 1, part);
    require_intact(packed.ceiling() > 0 && packed.ceiling() <= 1, part);
    Decision rule{static_cast<Task>(packed.task()), packed.slope(), packed.intercept(), packed.threshold(),
                  packed.ceiling()};
    if (packed.typicality() != nullptr) rule.typicality = unpack_typicality(*packed.typicality());
    rule.has_odds = packed.has_odds();
    return rule;
}

}  // namespace pandect
