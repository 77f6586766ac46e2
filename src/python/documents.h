#pragma once

#include "api/examples.h"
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

/// Each is its id, name, parent, description and URI, and then its synonyms.
using Topics = std::vector<std::vector<std::string>>;
Taxonomy scheme_of(const Topics& topics);

/// Null for no bytes.
std::shared_ptr<const Parent> parent_of(const nb::bytes& file);

/// Nothing for no bytes.
std::optional<Lexicon> lexicon_of(const nb::bytes& file);

/// `about` has the card's text and the excluded words.
void describe(api::Examples& examples, Settings& about);

}  // namespace pandect::python
