#pragma once

#include <string>
#include <vector>

#include "labels/label_table.h"
#include "text/copies.h"

namespace pandect {

/// Where a label is in a document, in code points.
struct MarkedPassage {
    std::string label;
    std::uint32_t start;
    std::uint32_t end;
};

struct LabelledTexts {
    std::vector<std::string> texts;  ///< Empty in a corpus of numbered features.
    std::vector<LabelNames> labels;
    std::vector<std::size_t> source_sizes;  ///< How many of the documents each file gave, in order. May be left empty.
    std::vector<std::string> ids;           ///< Only to name documents in a report. May be left empty.
    CopyGroups copies;                      ///< Set by `separate_copies`.
    std::vector<SparseVector> features;     ///< In place of the texts.
    std::vector<std::vector<MarkedPassage>> passages;  ///< Empty unless a model is to learn from them.

    Inputs inputs() const { return features.empty() ? Inputs(texts) : Inputs(features); }
    std::size_t size() const { return inputs().size(); }

    /// The first document of each group of copies.
    Ids originals() const { return copies.firsts_among(first_ids(size())); }
};

/// The given documents, whose numbers rise.
LabelledTexts select_documents(const LabelledTexts& corpus, IdSpan rows);

/// Which documents come from a source that has under a tenth of the largest one's.
std::vector<bool> find_minor_rows(const LabelledTexts& corpus);

/// Groups the copies and drafts among the training documents, and takes out of `dev` those of a training document or
/// of an earlier dev document. Returns warnings that say what it found.
std::vector<std::string> separate_copies(LabelledTexts& training, LabelledTexts& dev, const Workers& workers);

/// Which of `others` are copies or drafts of a document in `known`.
std::vector<bool> find_copies_of(std::span<const LabelledTexts* const> known, const LabelledTexts& others,
                                 const Workers& workers);

/// Takes `originals`, which rise, out of `corpus`. Their copies go from both.
LabelledTexts set_aside(LabelledTexts& corpus, IdSpan originals);

/// Takes a tenth of the documents, up to 1,000 and always the same, for a method too slow to cross-validate.
LabelledTexts set_aside_dev(LabelledTexts& training);

/// For each label of the table, the groups of copies that have it.
std::vector<std::uint32_t> count_examples(const LabelledTexts& corpus, const LabelTable& table);

}  // namespace pandect
