#pragma once

#include <string>

#include "model/training.h"

/// What passes between the core and pandect.neural.
namespace pandect::api {

/// Reads what its tokenizer.py recorded.
WordPieces parse_tokenizer(std::string_view json);

/// For each of the reader's numbers, the first line of `keys` whose key stands for it, counted from 0, or else -1.
std::vector<std::int64_t> match_vector_keys(std::string_view keys, const WordReader& reader);

/// What a network of words needs besides its documents.
struct WordExtras {
    std::vector<std::int64_t> vector_rows;
    std::vector<Ids> parents;  ///< As `label_levels` gives them.
};

/// The labels and both corpora as numbers, for its corpus.py. A text with no piece is left out.
std::string tokenised_json(const LabelledTexts& training, const LabelledTexts& dev, const LabelTable& labels,
                           const NeuralPart& network, const WordExtras& extras);

}  // namespace pandect::api
