#pragma once

#include <span>
#include <string>

#include "api/classifier.h"
#include "api/formats.h"

namespace pandect::cli {

struct Results {
    const api::Classifier& classifier;
    std::span<const CorpusRow> rows;
    std::span<const Prediction> predictions;
    std::string_view language;
    bool explained;
};

std::string as_json_lines(const Results& results);
std::string csv_header(const Results& results);
std::string as_csv(const Results& results, std::string_view label_separator);
inline const std::string passages_header = "id,label,name,score,page,start,end,text,reason\n";
/// A row for each label of each passage, and one for a document that has none.
std::string passages_as_csv(const Results& results);

std::string as_table(const Results& results);

}  // namespace pandect::cli
