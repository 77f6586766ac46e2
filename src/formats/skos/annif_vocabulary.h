#pragma once

#include "formats/skos/triples.h"

namespace pandect {

/// Reads one of Annif's tables of subjects as the SKOS statements that it stands for. Either each line is a URI, a
/// name and perhaps a notation, divided by tabs, or the columns are `uri`, any of `label_LANGUAGE`, and perhaps
/// `notation`. Returns false for any other table.
bool read_annif_vocabulary(std::string_view text, const TakeTriple& take);

}  // namespace pandect
