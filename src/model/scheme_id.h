#pragma once

#include "model/model.h"

namespace pandect {

/// Names the filing scheme that a model files under, and so the reviews that belong with it. It is the id on the card
/// if there is one. Otherwise it follows from the title and the labels, so that training again keeps it.
std::string scheme_id_of(const Model& model);

/// Whether the text has an id's form. That leaves no room for a client's name.
bool is_scheme_id(std::string_view text);

}  // namespace pandect
