#pragma once

#include <optional>

#include "model/classified.h"
#include "model/label_names.h"
#include "model/model.h"
#include "model/value_writer.h"
#include "text/offsets.h"

namespace pandect {

struct RowStyle {
    std::string_view language;  ///< Of the labels' names, where the model has it.
    OffsetUnit offsets = OffsetUnit::code_points;
    const Lexicon* lexicon = nullptr;  ///< For names in other languages than the model's own.
};

/// One row of `pandect predict`. Without an id, it is the result of `classify` in Python and JavaScript.
void write_prediction(ValueWriter& out, const LabelTable& labels, const Classified& prediction, Input document,
                      std::optional<std::string_view> id, const RowStyle& style,
                      std::span<const std::uint32_t> page_starts = {});

}  // namespace pandect
