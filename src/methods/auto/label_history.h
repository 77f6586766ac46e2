#pragma once

#include <vector>

#include "auto_generated.h"
#include "methods/auto/name_index.h"

namespace pandect {

/// For each training document, the labels whose whole name stands in its title, and anywhere in it.
struct NamedLabels {
    IdLists in_title;
    IdLists in_text;

    static NamedLabels find(const TrainingSet& data, const NameIndex& names, const Workers& workers);
};

/// How many training documents named a label, and how many of those had it.
struct NameRecord {
    std::uint32_t mentions = 0;
    std::uint32_t hits = 0;
};

struct LabelRecord {
    std::uint32_t documents = 0;
    std::uint32_t minor_documents = 0;
    NameRecord in_title;
    NameRecord in_text;
    /// The labels most often given beside this one, each with the share of this one's documents that have it.
    SparseVector partners;
};

/// What the training documents say of each label. It holds counts, and nothing of any one document.
using LabelHistory = std::vector<LabelRecord>;

Bytes seen_labels(const LabelHistory& history);

LabelHistory learn_history(const TrainingSet& data, const NamedLabels& named);

flatbuffers::Offset<stored::LabelHistory> pack_history(flatbuffers::FlatBufferBuilder& builder,
                                                       const LabelHistory& history);
LabelHistory unpack_history(const stored::LabelHistory& packed, Id label_count);

}  // namespace pandect
