#pragma once

#include <string>
#include <string_view>

#include "model/label_names.h"
#include "model/model.h"

namespace pandect {

/// Every label as a JSON list, with its path if there is a hierarchy. Names are in `language` where there are any.
std::string topics_json(const LabelTable& labels, std::string_view language, const Lexicon* lexicon = nullptr);

/// Every word and phrase that the model holds, once, each on a line: its terms, then the words of its labels and card.
std::string vocabulary_lines(const Model& model);

/// Something that anyone who has the file can read.
struct Disclosure {
    std::string_view place;  ///< "card", "label" or "word".
    std::string text;
};

/// Whatever holds any word of `query`, which is split and folded as a document is. If it has no word, everything.
std::vector<Disclosure> search_model(const Model& model, std::string_view query);

}  // namespace pandect
