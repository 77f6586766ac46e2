#pragma once

#include <string>
#include <vector>

#include "base/workers.h"
#include "io/corpus.h"

namespace pandect {

/// What `train` takes in JavaScript.
struct PlainRequest {
    std::vector<CorpusRow> documents;  ///< Only their texts and labels are read.
    Taxonomy taxonomy;
    std::string title;
    std::string excluded_words;
};

struct PlainResult {
    Bytes unpacked;      ///< What `serialize` wrote.
    std::string report;  ///< JSON: notes, warnings, and held-out figures for the model and for each label.
};

/// Trains with the command line's defaults, on documents that are already in memory.
PlainResult train_plainly(PlainRequest request, const Workers& workers);

}  // namespace pandect
