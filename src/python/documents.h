#pragma once

#include "api/formats.h"
#include "python/binding.h"

namespace pandect::python {

/// Python's texts, which are not copied, or the rows of a sparse matrix.
struct Documents {
    std::vector<nb::object> owners;
    std::vector<std::string_view> texts;
    std::vector<SparseVector> features;

    Inputs inputs() const { return features.empty() ? Inputs(texts) : Inputs(features); }

    /// Throws unless there is a list of labels for each.
    std::vector<CorpusRow> with_labels(std::vector<LabelNames> labels) const;
};

}  // namespace pandect::python
