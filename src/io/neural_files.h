#pragma once

#include <string>

#include "model/training.h"

/// The files that pass between the command line and scripts/neural.
namespace pandect {

/// Reads what scripts/neural/tokenizer.py recorded. Throws with the file's name.
WordPieces read_tokenizer(const std::string& path);

/// For each of the reader's numbers, the first line of `path` whose key stands for it, counted from 0, or else -1.
std::vector<std::int64_t> match_vector_keys(const std::string& path, const WordReader& reader);

/// What a network of words needs besides its documents.
struct WordExtras {
    std::vector<std::int64_t> vector_rows;
    std::vector<Ids> parents;  ///< As `label_levels` gives them.
};

/// The labels and both corpora as numbers, for scripts/neural/corpus.py. A text with no piece is left out.
std::string tokenised_json(const LabelledTexts& training, const LabelledTexts& dev, const LabelTable& labels,
                           const NeuralPart& network, const WordExtras& extras);

}  // namespace pandect
