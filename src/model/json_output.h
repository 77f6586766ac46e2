#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/model.h"
#include "text/offsets.h"

namespace pandect {

/// One row of `pandect predict`, and the result of `classify` in JavaScript, which has no id.
/// Names are in `language` where the model has it. `offsets`, over the classified text, is needed only for evidence.
std::string prediction_json(const Model& model, const Prediction& prediction, std::optional<std::string_view> id,
                            std::string_view language, const OffsetMap& offsets = {});

/// The row of a document that could not be read.
std::string failure_json(std::string_view id, std::string_view error);

/// What `search_model` finds, as a list of places and texts.
std::string search_json(const Model& model, std::string_view query);

std::string windows_json(const std::vector<Ids>& windows);

/// What `pandect info` prints, and `info` in JavaScript.
std::string model_json(const Model& model);

}  // namespace pandect
