#pragma once

#include "labels/label_table.h"
#include "lexicon/lexicon.h"

/// Labels' names in other languages: the model's own, or else EuroVoc's from a lexicon. That may be null.
namespace pandect {

/// The main name, where there is none in that language.
std::string_view name_in(std::string_view language, const LabelTable& labels, Id label, const Lexicon* lexicon);

/// The model's own languages, and then the lexicon's if it knows most of the labels.
std::vector<std::string> name_languages(const LabelTable& labels, const Lexicon* lexicon);

/// Throws unless `language` is one of those, or empty.
void check_name_language(std::string_view language, const LabelTable& labels, const Lexicon* lexicon);

}  // namespace pandect
