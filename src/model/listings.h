#pragma once

#include <string>
#include <string_view>

#include "model/model.h"

namespace pandect {

/// Every label as a JSON list, with its path if there is a hierarchy. Names are in `language` where the model has it.
std::string topics_json(const LabelTable& labels, std::string_view language);

/// Every word and phrase that the model holds, once, each on a line.
std::string vocabulary_lines(const Model& model);

}  // namespace pandect
