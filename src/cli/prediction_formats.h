#pragma once

#include <span>
#include <string>

#include "api/classifier.h"
#include "api/formats.h"

namespace pandect::cli {

struct Results {
    const api::Classifier& classifier;
    std::span<const CorpusRow> rows;
    std::span<const Classified> predictions;
    RowStyle style;
    bool explained;

    const LabelTable& labels() const { return classifier.model().labels(); }
    std::string name(Id label) const { return std::string(name_in(style.language, labels(), label, style.lexicon)); }
};

std::string as_json_lines(const Results& results);
std::string as_table(const Results& results);

/// Such as "diesel, fuels; against: aid". Empty unless the prediction was explained.
std::string evidence_summary(const Prediction& prediction, std::size_t place);
/// Empty for a text that has no pages.
std::string page_text(const CorpusRow& row, ByteRange place);

/// With its assigned labels.
CatalogueRecord catalogue_record(const Results& results, std::size_t row);

}  // namespace pandect::cli
